import { callerOf, type Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { paymentTerms } from '../payments/paymentTerms.ts';
import { seenLinesOf } from '../pricing/requireSeen.ts';
import { toQuote } from '../pricing/toQuote.ts';
import { mallSettings } from '../settings.ts';
import { priceSelection } from './priceSelection.ts';

export async function readSettlement(
  call: Call,
  input: Input<'getSettlement'>,
): Promise<Model<'Settlement'>> {
  const { db, now } = call;
  const basket = await priceSelection(call, input);
  const { mostUnpaid, unpaidMinutes } = await mallSettings.read(db);
  const unpaid = await db
    .selectFrom('orders')
    .select('id')
    .where((where) => where.and({ memberId: callerOf(call).id, status: 'unpaid' }))
    .where('expiresAt', '>', now)
    .execute();
  return {
    ...(await paymentTerms(call, basket.sums)),
    quote: await toQuote(call, basket),
    seenLines: seenLinesOf(basket),
    unpaid: unpaid.length,
    mostUnpaid,
    unpaidMinutes,
  };
}
