import { createHash } from 'node:crypto';

/** A whole number from 0 to below `sides`. It looks random, and is always the same for a subject. */
export function roll(subject: string, sides: number): number {
  return createHash('sha256').update(subject).digest().readUInt32BE() % sides;
}
