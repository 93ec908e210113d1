import { sql } from 'kysely';
import type { Db } from '../../db/Db.ts';
import type { Call } from '../../operations/Call.ts';
import type { Model } from '../../operations/Handler.ts';
import type { Order } from '../tables.ts';

const MOST_EVENTS_SHOWN = 200;

export interface TrackingEvent {
  orderId: number;
  at: Date;
  text: string;
}

/** Stores events and says how many were new. A courier's file may repeat those of its last. */
export async function addTrackingEvents(db: Db, events: readonly TrackingEvent[]): Promise<number> {
  const { numAffectedRows = 0n } = await sql`
    insert into tracking_events (order_id, at, text)
    select * from unnest(
      ${events.map(({ orderId }) => orderId)}::integer[],
      ${events.map(({ at }) => at.toISOString())}::text[]::timestamptz[],
      ${events.map(({ text }) => text.trim())}::text[]
    )
    on conflict do nothing`.execute(db);
  return Number(numAffectedRows);
}

export async function readTracking(
  { db, translate }: Call,
  { id, courier, trackingNo, shippedAt, receivedAt }: Order,
): Promise<Model<'Tracking'>> {
  const entered = await db
    .selectFrom('trackingEvents')
    .select(['id', 'at', 'text'])
    .where('orderId', '=', id)
    .orderBy('at', 'desc')
    .orderBy('id', 'desc')
    .limit(MOST_EVENTS_SHOWN)
    .execute();
  const own = (at: Date | null, key: string): { id: null; at: Date; text: string }[] =>
    at ? [{ id: null, at, text: translate(key) }] : [];
  const events = [
    ...own(receivedAt, 'order.eventReceived'),
    ...entered,
    ...own(shippedAt, 'order.eventShipped'),
  ]
    .sort((a, b) => b.at.getTime() - a.at.getTime())
    .map((event) => ({ ...event, at: event.at.toISOString() }));
  return { courier, trackingNo, events };
}
