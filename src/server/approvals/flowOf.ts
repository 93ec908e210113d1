import assert from 'node:assert';
import type { Caller } from '../auth/Caller.ts';
import type { Flow } from './Flow.ts';
import { flows } from './flows.ts';
import type { ApplicationKind } from './tables.ts';

export function flowOf(kind: ApplicationKind): Flow {
  const flow = flows.find((one) => one.kind === kind);
  assert(flow, `there is no flow for ${kind}`);
  return flow;
}

/** The kinds that somebody sees in the inbox, and may decide. */
export function kindsDecidedBy({ permissions }: Caller): ApplicationKind[] {
  return flows
    .map(({ kind }) => kind)
    .filter((kind) => permissions.includes(`admin.${kind}.decide`));
}
