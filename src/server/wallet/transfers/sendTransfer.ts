import { fromHundredths, percentOf, toHundredths } from '../../../contract/amount.ts';
import { found } from '../../errors/Refusal.ts';
import { post } from '../../ledger/post.ts';
import { writeLog } from '../../log/writeLog.ts';
import { findMember } from '../../members/findMember.ts';
import { notify } from '../../notices/notices.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { trimmed } from '../../text/trimmed.ts';
import { nextNumber } from '../nextNumber.ts';
import { requireReviewed } from '../requireReviewed.ts';
import { transferRules } from '../settings.ts';
import { readTransfer } from './queries.ts';

/** Moves the points, and tells the recipient. Its rules are the contract's, and have been met. */
export async function sendTransfer(
  call: Call,
  input: Input<'sendTransfer'>,
): Promise<Model<'Transfer'>> {
  const { db, now } = call;
  const { id: fromId, account: from } = callerOf(call);
  const { id: toId, memberNo: to } = found(await findMember(db, { memberNo: input.toMemberNo }));
  const { feeRate } = await transferRules.read(db);
  requireReviewed(input.feeRate, feeRate);

  const { kind } = input;
  const points = toHundredths(input.points);
  const fee = percentOf(points, feeRate);
  const number = await nextNumber(db, 'T');
  const postingId = await post(call, { cause: 'transfer', reference: number }, [
    { memberId: fromId, account: 'available', kind, amount: -points },
    { memberId: toId, account: 'available', kind, amount: points - fee },
    { account: 'fees', kind, amount: fee },
  ]);
  const { id } = await db
    .insertInto('transfers')
    .values({
      ...{ number, fromId, toId, kind, points, fee, postingId, at: now },
      feeRate: String(feeRate),
      remarks: trimmed(input.remarks),
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  await writeLog(call, 'pointsTransferred', number, { to, kind, points: input.points });
  const placeholders = { number, from, kind, points: fromHundredths(points - fee) };
  await notify(
    call,
    toId,
    'notices.transfer',
    placeholders,
    `/transfer?tabs=in&in.number=${number}`,
  );
  return readTransfer(call, id);
}
