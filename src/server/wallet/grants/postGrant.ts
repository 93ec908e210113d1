import { fromHundredths } from '../../../contract/amount.ts';
import { accountOf } from '../../auth/users.ts';
import type { Context } from '../../Context.ts';
import type { Hold } from '../../ledger/holds.ts';
import { post } from '../../ledger/post.ts';
import { writeLog } from '../../log/writeLog.ts';
import type { Model } from '../../operations/Handler.ts';

export type GrantTerms = Hold & { number: string; reason: string };

/** Moves a grant's points, and gives the posting's ID. */
export async function postGrant(context: Context, grant: GrantTerms): Promise<bigint> {
  const { number: reference, memberId, kind, amount } = grant;
  const id = await post(context, { cause: amount > 0n ? 'grant' : 'correction', reference }, [
    { account: 'grants', kind, amount: -amount },
    { memberId, account: 'available', kind, amount },
  ]);
  await logGrant(context, 'pointsGranted', grant);
  return id;
}

/** The subject has the member and the amount, so that a grant made in pieces shows in the log. */
export async function logGrant(
  context: Context,
  action: Model<'LogAction'>,
  { number, memberId, kind, amount, reason }: GrantTerms,
): Promise<void> {
  const points = fromHundredths(amount);
  const subject = `${await accountOf(context.db, memberId)} ${points > 0 ? '+' : ''}${points}`;
  await writeLog(context, action, subject, { number, kind, points, reason });
}
