import type { BlockBase } from '../../../src/contract/page/block.ts';

/** A block without what all blocks have, and with the permission that its own call needs. */
export type Body<Kind extends BlockBase> = Omit<Kind, keyof BlockBase> & { needs?: string[] };
