import { inSnapshot } from '../db/inSnapshot.ts';
import type { Call } from './Call.ts';
import type { Run } from './Handler.ts';

/** Makes a read's statements see one moment: a day may close between two of them. */
export function atOneMoment<In, Out>(read: (call: Call, input: In) => Promise<Out>): Run<In, Out> {
  return (call, input) => inSnapshot(call.db, (db) => read({ ...call, db }, input));
}
