import { isRecord, type Json } from '../../../src/contract/json.ts';

/** What a successful call gives, before its envelope goes round it. */
export interface Outcome {
  data: Json;
  headers?: Record<string, string>;
  isList?: boolean;
}

/** A copy with a value put at a path. Undefined takes away what is there. */
export function withValueAt(
  holder: Json | undefined,
  [step, ...rest]: readonly string[],
  value: Json | undefined,
): Json {
  if (step === undefined) return value ?? null;
  const entries = new Map(Object.entries(isRecord(holder) ? holder : {}));
  if (value === undefined && rest.length === 0) entries.delete(step);
  else entries.set(step, withValueAt(entries.get(step), rest, value));
  return Object.fromEntries(entries);
}
