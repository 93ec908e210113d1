import { compact } from '../../../contract/text/compact.ts';
import { findDateOrder } from '../../imports/sheet/readDay.ts';
import type { Problem, Row } from '../../imports/sheet/Sheet.ts';
import { allows } from '../states.ts';
import type { Order } from '../tables.ts';
import { readInstant } from './readInstant.ts';
import type { ShipmentColumn } from './shipmentColumns.ts';
import type { Shipment } from './shipOrder.ts';
import type { TrackingEvent } from './tracking.ts';

type ShipmentRow = Row<ShipmentColumn>;
type Fault = Omit<Problem<ShipmentColumn>, 'row'>;

export interface Facts {
  /** The orders that the file names, by number. */
  orders: ReadonlyMap<string, Order>;
  refunding: ReadonlySet<number>;
  now: Date;
}

export interface ShipmentPlan {
  shipments: Map<Order, Shipment>;
  events: TrackingEvent[];
  problems: Problem<ShipmentColumn>[];
}

/** As the contract has them for one shipment. */
const LONGEST = { courier: 60, trackingNo: 60, event: 200 } as const;
const NOT_ONE_LINE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u;
/** What a spreadsheet makes of a long number, whose last digits are then lost. */
const ROUNDED = /^\d(\.\d+)?e\+\d+$/i;

/** Works out what a file would do, and what is wrong with each of its rows. It changes nothing. */
export function planShipments(rows: readonly ShipmentRow[], facts: Facts): ShipmentPlan {
  const plan: ShipmentPlan = { shipments: new Map(), events: [], problems: [] };
  const dateOrder = findDateOrder(rows.flatMap(({ cells }) => cells.eventTime ?? []));

  function addShipment(
    order: Order,
    { courier, trackingNo }: ShipmentRow['cells'],
  ): Fault | undefined {
    const known = plan.shipments.get(order) ?? (order.shippedAt ? order : undefined);
    if (known) {
      const differs = trackingNo && compact(trackingNo) !== compact(known.trackingNo ?? '');
      const values = { trackingNo: known.trackingNo };
      return differs
        ? { column: 'trackingNo', message: 'shipping.otherNumber', values }
        : undefined;
    }
    const values = { number: order.number };
    if (!allows(order, 'ship')) return { message: 'errors.orderMovedOn', values };
    if (facts.refunding.has(order.id)) return { message: 'errors.refundPending', values };
    if (!courier) return { column: 'courier', message: 'shipping.neededToShip' };
    if (!trackingNo) return { column: 'trackingNo', message: 'shipping.neededToShip' };
    plan.shipments.set(order, { courier, trackingNo });
    return undefined;
  }

  function addEvent(order: Order, { event, eventTime }: ShipmentRow['cells']): Fault | undefined {
    if (!event && !eventTime) return undefined;
    if (!event) return { column: 'event', message: 'shipping.neededForEvent' };
    // With no time of its own, an event would be added again by each file that repeats it.
    if (!eventTime) return { column: 'eventTime', message: 'shipping.neededForEvent' };
    const at = readInstant(eventTime, dateOrder);
    if (!at) return { column: 'eventTime', message: 'shipping.unreadableTime' };
    if (at > facts.now) return { column: 'eventTime', message: 'errors.eventInFuture' };
    plan.events.push({ orderId: order.id, at, text: event });
    return undefined;
  }

  for (const row of rows) {
    const { cells } = row;
    const order = facts.orders.get(compact(cells.orderNo ?? ''));
    const fault: Fault | undefined = order
      ? (faultInText(row) ?? addShipment(order, cells) ?? addEvent(order, cells))
      : { column: 'orderNo', message: 'shipping.unknownOrder' };
    if (fault) plan.problems.push({ row: row.number, ...fault });
  }
  return plan;
}

function faultInText({ cells, overflows }: ShipmentRow): Fault | undefined {
  if (overflows) return { message: 'shipping.tooManyCells' };
  for (const column of ['courier', 'trackingNo', 'event'] as const) {
    const [text = '', limit] = [cells[column], LONGEST[column]];
    if (text.length > limit || NOT_ONE_LINE.test(text)) {
      return { column, message: 'shipping.notOneLine', values: { limit } };
    }
  }
  if (!ROUNDED.test(cells.trackingNo ?? '')) return undefined;
  return { column: 'trackingNo', message: 'shipping.roundedNumber' };
}
