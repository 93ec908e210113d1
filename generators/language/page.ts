import type { ParameterType } from '../../src/contract/page/page.ts';
import type { Audience, CallSource, TextSource } from './basics.ts';
import type { BlockSource } from './block.ts';

/** A Rattan page: a file in `schemas/pages`. */
export interface PageSource extends Audience {
  /** Lets an editor find this schema from a JSON file. */
  $schema?: string;
  /** The page's heading, and by default its name in the menu. */
  title: TextSource;
  /** What the page takes from its route or query, each with its type. Read them as `params`. */
  params?: Record<string, ParameterType>;
  /** Reads that are loaded first. Every block reads each answer by its name. */
  data?: Record<string, CallSource>;
  /** The page's blocks, from the top down. */
  body: BlockSource[];
}
