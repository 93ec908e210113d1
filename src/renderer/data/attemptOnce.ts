import { isList, isRecord } from '../../contract/json.ts';
import type { Operation } from '../../contract/page/operation.ts';
import { stringifyJson } from '../../contract/wire/losslessJson.ts';
import { CallError } from './CallError.ts';
import type { Input } from './encodeInput.ts';
import { randomKey } from './randomKey.ts';

/** Stands in where the browser forbids storage. */
const unstored = new Map<string, string>();

/**
 * The shared area outlives the tab. The tab's own copy is for when another tab has settled the
 * attempt meanwhile, and this one still offers to try again.
 */
const AREAS = [(): Storage => sessionStorage, (): Storage => localStorage];

/**
 * Sends a call with an idempotency key. While an attempt's outcome is unknown its key is kept, even
 * across a reload, a new tab or a new sign-in, so that the same request again can only act once.
 */
export async function attemptOnce<Result>(
  operation: Operation,
  input: Input,
  caller: string | undefined,
  send: (key: string) => Promise<Result>,
): Promise<Result> {
  const business = inOrder(
    Object.fromEntries(
      Object.entries(input).filter(([name]) => !operation.secrets?.includes(name)),
    ),
  );
  const slot = `rattan.attempt.${fingerprint(stringifyJson([caller, operation.id, business]))}`;
  const unsettled = recall(slot);
  const key = unsettled ?? randomKey();
  keep(slot, key);

  try {
    const result = await send(key);
    keep(slot, undefined);
    return result;
  } catch (error) {
    // A refusal settles this attempt, but says nothing about an earlier one that got no answer.
    const isRefused = error instanceof CallError && error.kind === 'refused';
    // The key is kept anew, as the refusal of an overlapping attempt may have dropped it.
    keep(slot, isRefused && unsettled === undefined ? undefined : key);
    throw error;
  }
}

/** A request is the same one in whatever order its fields were filled in. */
function inOrder(value: unknown): unknown {
  if (isList(value)) return value.map(inOrder);
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.keys(value)
      .sort()
      .map((name) => [name, inOrder(value[name])]),
  );
}

/** FNV-1a in 64 bits. It keeps the request's contents out of storage. */
function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}

function recall(slot: string): string | undefined {
  for (const area of AREAS) {
    try {
      const key = area().getItem(slot);
      if (key !== null) return key;
    } catch {
      // The other area may be allowed.
    }
  }
  return unstored.get(slot);
}

function keep(slot: string, key: string | undefined): void {
  unstored.delete(slot);
  for (const area of AREAS) {
    try {
      if (key === undefined) area().removeItem(slot);
      else area().setItem(slot, key);
    } catch {
      if (key !== undefined) unstored.set(slot, key);
    }
  }
}
