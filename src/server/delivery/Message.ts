export type Channel = 'sms' | 'email';

/** Plain text, already in its recipient's language. */
export interface Message {
  channel: Channel;
  /** A phone number in E.164, or one email address. */
  to: string;
  /** A text message goes without it. */
  subject: string;
  text: string;
}

/** Hands a message over, or rejects within a bounded time. */
export type Sender = (message: Message) => Promise<void>;

export type Senders = Partial<Record<Channel, Sender>>;

/** How long a mail server or a gateway may keep a sender waiting, in milliseconds. */
export const PATIENCE = 10_000;
