import type { Line } from '../catalogue/stock.ts';
import { createOrder } from './createOrder.ts';
import { payOrder } from './payments/payOrder.ts';
import type { Method } from './payments/splitPayment.ts';
import { priceGoods, type Pricer } from './pricing/priceGoods.ts';
import type { Order } from './tables.ts';

export interface Purchase {
  memberId: number;
  lines: readonly Line[];
  /** By default, her default address. */
  addressId?: number;
  /** Without it, the order stays unpaid. */
  method?: Method;
}

/** Buys from the shop for a member, with no form and no password, as demo data does. */
export async function buyGoods(
  pricer: Pricer,
  { memberId, lines, addressId, method }: Purchase,
): Promise<Pick<Order, 'id' | 'number'>> {
  const payerId = memberId;
  const basket = await priceGoods(pricer, { payerId, lines, addressId, isPackage: false });
  const order = await createOrder(pricer, basket, { kind: 'repeat', memberId, payerId });
  if (method) await payOrder(pricer, order, method);
  return order;
}
