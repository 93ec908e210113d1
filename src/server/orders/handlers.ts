import { sql } from 'kysely';
import {
  checkTransactionPassword,
  withTransactionPassword,
} from '../auth/withTransactionPassword.ts';
import { writeLog } from '../log/writeLog.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Handlers } from '../operations/Handler.ts';
import { lockFor } from './lockFor.ts';
import { cancelOrder, moveOrder } from './moveOrder.ts';
import { acceptMethod, paymentTerms } from './payments/paymentTerms.ts';
import { payOrder, requirePayable } from './payments/payOrder.ts';
import { allOrders, findOrder, lockOrder, ordersOf, type Orders } from './queries.ts';
import { readOrder } from './reading/readOrder.ts';
import { readOrders } from './reading/readOrders.ts';
import { applyForRefund } from './refunds/applyForRefund.ts';
import { mallSettings } from './settings.ts';
import { placeOrder } from './settlement/placeOrder.ts';
import { readSettlement } from './settlement/readSettlement.ts';
import { readTracking } from './shipping/tracking.ts';

export const orderHandlers = {
  getSettlement: readSettlement,
  checkTransactionPassword: withTransactionPassword(() => null),
  placeOrder: {
    async prepare(call, { payKind, transactionPassword = '' }) {
      if (payKind !== undefined) await checkTransactionPassword(call, transactionPassword);
      return placeOrder;
    },
  },

  async getPayOrder(call, { id }) {
    const order = await findOrder(own(call), id);
    requirePayable(order, call.now);
    return { number: order.number, ...(await paymentTerms(call, order)) };
  },
  payOrder: withTransactionPassword(async (call, input) => {
    await payOrder(call, await lockOrder(own(call), input.id), await acceptMethod(call, input));
    return readOrder(call, input.id);
  }),

  listOrders(call, input) {
    const isListed = sql<boolean>`${callerOf(call).id}::integer <> all(hidden_from)`;
    return readOrders(call, input.number?.trim() ? own(call) : own(call).where(isListed), input);
  },
  getOrder: (call, { id }) => readOrder(call, id, readable(call)),
  getTracking: async (call, { id }) => readTracking(call, await findOrder(readable(call), id)),

  async cancelOrder(call, { id }) {
    await cancelOrder(call, await lockFor(call, 'cancel', own(call), id), 'cancelled');
    return readOrder(call, id);
  },
  async confirmReceipt(call, { id }) {
    const order = await lockFor(call, 'receive', own(call), id);
    await moveOrder(call, order, 'receive', { receivedAt: call.now });
    return readOrder(call, id);
  },
  async deleteOrder(call, { id }) {
    await lockFor(call, 'delete', own(call), id);
    await call.db
      .updateTable('orders')
      .set({ hiddenFrom: sql`hidden_from || ${callerOf(call).id}::integer` })
      .where('id', '=', id)
      .execute();
    return null;
  },
  async applyForRefund(call, { id, rate, reason }) {
    const memberId = callerOf(call).id;
    await applyForRefund(call, { memberId, orderId: id, reason, seenRate: rate });
    return readOrder(call, id);
  },

  listAllOrders: (call, input) => readOrders(call, allOrders(call.db), input),
  getMallSettings: ({ db }) => mallSettings.read(db),
  async changeMallSettings(call, { acceptsRisk = false, ...settings }) {
    await mallSettings.change(call.db, settings);
    await writeLog(call, 'mallSettingsChanged', '', { ...settings, acceptsRisk });
    return settings;
  },
} satisfies Partial<Handlers>;

function own(call: Call): Orders {
  return ordersOf(call.db, callerOf(call).id);
}

function readable(call: Call): Orders {
  return callerOf(call).permissions.includes('admin.order.read') ? allOrders(call.db) : own(call);
}
