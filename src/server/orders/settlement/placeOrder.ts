import { removeFromCart } from '../../cart/queries.ts';
import { refusalOf } from '../../db/refusalOf.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { createOrder } from '../createOrder.ts';
import { acceptMethod } from '../payments/paymentTerms.ts';
import { payOrder } from '../payments/payOrder.ts';
import { requireSeen } from '../pricing/requireSeen.ts';
import { readOrder } from '../reading/readOrder.ts';
import type { Order } from '../tables.ts';
import { priceSelection } from './priceSelection.ts';

/** Turns a settlement into an order, and pays it if she named a way to. */
export async function placeOrder(
  call: Call,
  input: Input<'placeOrder'>,
): Promise<Model<'OrderDetail'>> {
  const { payKind, remarks } = input;
  const memberId = callerOf(call).id;
  const basket = await priceSelection(call, input);
  requireSeen(basket, input);

  const details = { kind: 'repeat', memberId, payerId: memberId, remarks } as const;
  const order = await createOrder(call, basket, details);
  if (input.variantId === undefined) {
    const ordered = basket.lines.map(({ offer }) => offer.variantId);
    await removeFromCart(call.db, memberId, ordered);
  }
  if (payKind !== undefined) {
    await keepingOrder(call, order, async () =>
      payOrder(call, order, await acceptMethod(call, { ...input, payKind })),
    );
  }
  return readOrder(call, order.id);
}

/** A payment that is refused is undone alone. The order stays, and says why it is unpaid. */
async function keepingOrder({ db }: Call, order: Order, pay: () => Promise<void>): Promise<void> {
  const refusal = await refusalOf(db, pay);
  if (!refusal) return;
  const [{ message, values }] = refusal.issues;
  await db
    .updateTable('orders')
    .set({ payFailure: JSON.stringify({ message, values }) })
    .where('id', '=', order.id)
    .execute();
}
