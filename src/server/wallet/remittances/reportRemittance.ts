import { toHundredths } from '../../../contract/amount.ts';
import { Fraction } from '../../../contract/Fraction.ts';
import { compact } from '../../../contract/text/compact.ts';
import { apply } from '../../approvals/apply.ts';
import { Refusal } from '../../errors/Refusal.ts';
import { requireOwnFile } from '../../files/requireOwnFile.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { trimmed } from '../../text/trimmed.ts';
import { rateOf, RINGGIT } from '../currencies/queries.ts';
import { requireReviewed } from '../requireReviewed.ts';
import { remittanceFlow } from './flow.ts';
import { readRemittance, toRemittance } from './queries.ts';

/**
 * Prices a remittance, and puts it in the inbox. A reference that is only pending is accepted, so
 * that nobody can block another's by reporting it first.
 */
export async function reportRemittance(
  call: Call,
  input: Input<'reportRemittance'>,
): Promise<Model<'Remittance'>> {
  const { db } = call;
  const memberId = callerOf(call).id;
  const { kind, currency = RINGGIT } = input;
  const rate = await rateOf(db, currency);
  requireReviewed(input.exchangeRate, rate);

  const referenceKey = keyOf(input.reference);
  const credit = db.selectFrom('remittanceCredits').select('remittanceId');
  if (await credit.where('referenceKey', '=', referenceKey).executeTakeFirst()) {
    throw Refusal.of('errors.referenceCredited', {}, 'reference');
  }
  const claim = { url: input.receipt, ownerId: memberId, field: 'receipt', isImage: true };
  const receipt = await requireOwnFile(call, claim);

  const amount = toHundredths(input.amount);
  const points = new Fraction(amount).over(Fraction.of(rate)).cut(0).numerator;
  const id = await apply(call, remittanceFlow, { memberId, amount: points });
  await db
    .insertInto('remittances')
    .values({
      ...{ id, kind, currency, amount, points, referenceKey },
      exchangeRate: String(rate),
      reference: input.reference.trim(),
      receiptId: receipt.id,
      remarks: trimmed(input.remarks),
    })
    .execute();
  return toRemittance(await readRemittance(db, id));
}

/** One spelling for a reference: its letters and digits, without leading zeros. */
function keyOf(reference: string): string {
  return compact(reference)
    .replace(/[^A-Z0-9]/g, '')
    .replace(/^0+(?=.)/, '');
}
