import type { Input } from '../../../src/server/operations/Handler.ts';
import type { Api } from './Api.ts';
import { TRANSACTION_PASSWORD } from './startTestServer.ts';

/** The form for `placeOrder` that a settlement gives, paid in bonus points. No goods means the cart. */
export async function orderForm(
  member: Api,
  goods: Input<'getSettlement'> = {},
  more: Partial<Input<'placeOrder'>> = {},
): Promise<Input<'placeOrder'>> {
  const { quote, seenLines } = await member.get('getSettlement', goods);
  return {
    ...goods,
    addressId: quote.addressId!,
    lines: seenLines,
    total: quote.total,
    payKind: 'bonus',
    transactionPassword: TRANSACTION_PASSWORD,
    ...more,
  };
}
