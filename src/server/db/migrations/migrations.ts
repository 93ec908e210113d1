import { foundation } from './001-foundation.ts';
import { ledger } from './002-ledger.ts';
import { withdrawals } from './003-withdrawals.ts';
import { files } from './004-files.ts';
import { studio } from './005-studio.ts';
import { history } from './006-history.ts';
import { signIn } from './007-sign-in.ts';
import { registration } from './008-registration.ts';
import { team } from './009-team.ts';
import { imports } from './010-imports.ts';
import { catalogue } from './011-catalogue.ts';
import { orders } from './012-orders.ts';
import { wallet } from './013-wallet.ts';
import { close } from './014-close.ts';
import { planDrafts } from './015-plan-drafts.ts';
import { reports } from './016-reports.ts';
import { feedback } from './018-feedback.ts';
import { bulletins } from './017-bulletins.ts';
import { operations } from './019-operations.ts';

import { posting } from './020-posting.ts';

/** Each migration's SQL, in the order of the names. One that was released never changes. */
export const migrations: Record<string, string> = {
  '001-foundation': foundation,
  '002-ledger': ledger,
  '003-withdrawals': withdrawals,
  '004-files': files,
  '005-studio': studio,
  '006-history': history,
  '007-sign-in': signIn,
  '008-registration': registration,
  '009-team': team,
  '010-imports': imports,
  '011-catalogue': catalogue,
  '012-orders': orders,
  '013-wallet': wallet,
  '014-close': close,
  '015-plan-drafts': planDrafts,
  '016-reports': reports,
  '017-bulletins': bulletins,
  '018-feedback': feedback,
  '020-posting': posting,
  '019-operations': operations,
};
