import type { Call } from '../operations/Call.ts';
import type { Data, Input, OperationId } from '../operations/Handler.ts';

/** One moment in the demo's past. */
export interface Scene {
  /** A visitor's call at that moment, for calling a service directly. */
  call: Call;
  idOf: (account: string) => Promise<number>;
  /** Calls an operation as somebody, like her browser would. */
  invoke: <Id extends OperationId>(account: string, id: Id, input: Input<Id>) => Promise<Data<Id>>;
}

export interface Demo {
  /** Plans a step. `daysAgo` may have a fraction, and steps at one moment run in the order planned. */
  at: (daysAgo: number, step: (scene: Scene) => Promise<unknown>) => void;
}

/** Plans one area's part of the demo's history. */
export type Story = (demo: Demo) => void;
