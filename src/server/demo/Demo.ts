import type { Caller } from '../auth/Caller.ts';
import type { Call } from '../operations/Call.ts';
import type { Data, Input, OperationId } from '../operations/Handler.ts';

export const FOUNDED_DAYS_AGO = 110;

/** One moment in the demo's past. */
export interface Scene {
  /** A visitor's call at that moment. */
  call: Call;
  /** Somebody's call, for a service. That is far cheaper than `invoke`. */
  as: (account: string) => Promise<Call & { caller: Caller }>;
  idOf: (account: string) => Promise<number>;
  /** Calls an operation as somebody, like her browser would. */
  invoke: <Id extends OperationId>(account: string, id: Id, input: Input<Id>) => Promise<Data<Id>>;
}

export type Step = (scene: Scene) => Promise<unknown>;

export interface Demo {
  /**
   * Plans a step for an hour of a day in Kuala Lumpur. Today's 24 hours are squeezed into the part
   * of it that has passed, so the same things happen in the same order whenever the demo is made.
   */
  at: (daysAgo: number, hour: number, step: Step) => void;
}

/** Plans one strand of the demo's history. */
export type Story = (demo: Demo) => void;
