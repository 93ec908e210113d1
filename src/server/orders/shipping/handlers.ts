import type { JsonObject } from '../../../contract/json.ts';
import { found, Refusal } from '../../errors/Refusal.ts';
import { tidyName } from '../../files/nameFile.ts';
import { readSheet } from '../../imports/sheet/readSheet.ts';
import { MOST_MEGABYTES } from '../../imports/sheet/Sheet.ts';
import { sheetTemplate } from '../../imports/sheet/sheetTemplate.ts';
import { writeLog } from '../../log/writeLog.ts';
import type { Handlers } from '../../operations/Handler.ts';
import { lockFor } from '../lockFor.ts';
import { restock } from '../moveOrder.ts';
import { allOrders } from '../queries.ts';
import { readOrder } from '../reading/readOrder.ts';
import { importShipments } from './importShipments.ts';
import { shipmentColumns } from './shipmentColumns.ts';
import { shipOrder, tidy } from './shipOrder.ts';
import { addTrackingEvents, readTracking } from './tracking.ts';

export const shippingHandlers = {
  async shipOrder(call, { id, ...shipment }) {
    await shipOrder(call, await lockFor(call, 'ship', allOrders(call.db), id), shipment);
    return readOrder(call, id);
  },

  importShipments: {
    async prepare(call, { file }) {
      const { name, bytes } = await file.read(MOST_MEGABYTES);
      const sheet = await readSheet(call, bytes, shipmentColumns);
      return async (inTransaction) => {
        const outcome = await importShipments(inTransaction, sheet);
        const { shipped, events, problemCount: problems } = outcome;
        const details: JsonObject = problems > 0 ? { problems } : { shipped, events };
        await writeLog(inTransaction, 'shipmentsImported', tidyName(name), details);
        return outcome;
      };
    },
  },
  downloadShipmentTemplate: (call) =>
    sheetTemplate(call, call.translate('shipping.sheetTitle'), shipmentColumns),

  async correctShipment(call, { id, ...typed }) {
    const { number } = await lockFor(call, 'track', allOrders(call.db), id);
    const shipment = { ...tidy(typed) };
    await call.db.updateTable('orders').set(shipment).where('id', '=', id).execute();
    await writeLog(call, 'shipmentCorrected', number, shipment);
    return readOrder(call, id);
  },

  async addTrackingEvent(call, { id, at: typed, text }) {
    const order = await lockFor(call, 'track', allOrders(call.db), id);
    const at = typed === undefined ? call.now : new Date(typed);
    // A leap second passes as a date-time, but is no `Date`.
    if (!(at <= call.now)) throw Refusal.of('errors.eventInFuture', {}, 'at');
    await addTrackingEvents(call.db, [{ orderId: id, at, text }]);
    await writeLog(call, 'trackingAdded', order.number, { event: text });
    return readTracking(call, order);
  },

  async removeTrackingEvent(call, { eventId }) {
    const removal = call.db.deleteFrom('trackingEvents').where('id', '=', eventId).returningAll();
    const { orderId, text } = found(await removal.executeTakeFirst());
    const { number } = await allOrders(call.db).where('id', '=', orderId).executeTakeFirstOrThrow();
    await writeLog(call, 'trackingRemoved', number, { event: text });
    return null;
  },

  async restockOrder(call, { id }) {
    const order = await lockFor(call, 'restock', allOrders(call.db), id);
    await restock(call, order);
    await writeLog(call, 'orderRestocked', order.number);
    return readOrder(call, id);
  },
} satisfies Partial<Handlers>;
