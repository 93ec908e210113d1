import type { Column } from '../../imports/sheet/Sheet.ts';

/** A row ships an order, adds a tracking event to one, or does both. */
export const shipmentColumns = {
  orderNo: { label: 'order.number', isRequired: true },
  courier: { label: 'order.courier' },
  trackingNo: { label: 'order.trackingNo', aliases: ['Express number', 'Consignment number'] },
  event: { label: 'order.event' },
  eventTime: { label: 'shipping.eventTime' },
} satisfies Record<string, Column>;

export type ShipmentColumn = keyof typeof shipmentColumns;
