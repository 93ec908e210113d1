import assert from 'node:assert';
import type { Context } from '../Context.ts';
import { Refusal } from '../errors/Refusal.ts';
import type { Channel, Message, Sender, Senders } from './Message.ts';

const NOT_SET_UP = { sms: 'errors.smsNotSetUp', email: 'errors.emailNotSetUp' } as const;

/** The way out for email and text messages. */
export class Delivery {
  readonly #senders: Senders;
  readonly #report: (error: unknown) => void;
  readonly #underWay = new Set<Promise<unknown>>();

  constructor(senders: Senders, report: (error: unknown) => void = console.error) {
    this.#senders = senders;
    this.#report = report;
  }

  offers(channel: Channel): boolean {
    return this.#senders[channel] !== undefined;
  }

  /** Refuses, saying that the channel is not set up, unless it is. */
  require(channel: Channel): Sender {
    const sender = this.#senders[channel];
    if (!sender) throw Refusal.of(NOT_SET_UP[channel]);
    return sender;
  }

  /** Gives whether the message was handed over. A failure is logged, so nobody needs to wait. */
  send(context: Pick<Context, 'db'>, message: Message): Promise<boolean> {
    return this.attempt(context, message).then((failure) => !failure);
  }

  /** The same, for a caller who keeps the failure. Gives nothing if the message was handed over. */
  attempt({ db }: Pick<Context, 'db'>, message: Message): Promise<{ error: unknown } | undefined> {
    assert(!db.isTransaction, 'a transaction may be undone or run again, and a message cannot');
    const sender = this.require(message.channel);
    const sending = sender(message)
      .then(
        () => undefined,
        (error: unknown) => {
          this.#report(error);
          return { error };
        },
      )
      .finally(() => this.#underWay.delete(sending));
    this.#underWay.add(sending);
    return sending;
  }

  /** Waits for the messages that are under way. */
  async settled(): Promise<void> {
    await Promise.all(this.#underWay);
  }
}
