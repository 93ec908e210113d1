import { sql } from 'kysely';
import { compact } from '../../../contract/text/compact.ts';
import type { Sheet } from '../../imports/sheet/Sheet.ts';
import type { Call } from '../../operations/Call.ts';
import type { Model } from '../../operations/Handler.ts';
import { allOrders, withPendingRefund } from '../queries.ts';
import { planShipments } from './planShipments.ts';
import { shipmentColumns, type ShipmentColumn } from './shipmentColumns.ts';
import { shipOrder } from './shipOrder.ts';
import { addTrackingEvents } from './tracking.ts';

const MOST_PROBLEMS_SHOWN = 200;

/** Carries out a whole file, or none of it. The same file a second time changes nothing. */
export async function importShipments(
  call: Call,
  { rows }: Sheet<ShipmentColumn>,
): Promise<Model<'ShipmentImport'>> {
  const { db, now, translate } = call;
  const numbers = rows.map(({ cells }) => compact(cells.orderNo ?? ''));
  const named = await allOrders(db)
    .where(sql<boolean>`number = any(${numbers}::text[])`)
    .orderBy('id')
    .forUpdate()
    .execute();
  const refunding = await withPendingRefund(
    db,
    named.map(({ id }) => id),
  );
  const orders = new Map(named.map((order) => [order.number, order]));
  const { shipments, events, problems } = planShipments(rows, { orders, refunding, now });

  if (problems.length > 0) {
    const shown = problems
      .slice(0, MOST_PROBLEMS_SHOWN)
      .map(({ row, column, message, values }) => ({
        row,
        column: column ? translate(shipmentColumns[column].label) : null,
        message: translate(message, values),
      }));
    return { shipped: 0, events: 0, problemCount: problems.length, problems: shown };
  }
  for (const [order, shipment] of shipments) await shipOrder(call, order, shipment);
  const added = await addTrackingEvents(db, events);
  return { shipped: shipments.size, events: added, problemCount: 0, problems: [] };
}
