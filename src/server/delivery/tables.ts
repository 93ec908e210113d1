import type { Generated } from 'kysely';
import type { Message } from './Message.ts';

export interface DeliveryTables {
  outbox: Omit<Message, 'to'> & { id: Generated<number>; at: Date; recipient: string };
}
