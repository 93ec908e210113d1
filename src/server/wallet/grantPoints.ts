import { fromHundredths } from '../../contract/amount.ts';
import { accountOf } from '../auth/users.ts';
import type { Context } from '../Context.ts';
import type { Hold } from '../ledger/holds.ts';
import { post } from '../ledger/post.ts';
import { writeLog } from '../log/writeLog.ts';

/** Gives a member points from the company. */
export async function grantPoints(context: Context, grant: Hold, reason: string): Promise<void> {
  const { memberId, kind, amount } = grant;
  await post(context, { cause: 'grant' }, [
    { account: 'grants', kind, amount: -amount },
    { memberId, account: 'available', kind, amount },
  ]);
  const details = { kind, points: fromHundredths(amount), reason };
  await writeLog(context, 'pointsGranted', await accountOf(context.db, memberId), details);
}
