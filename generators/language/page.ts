import type { ParameterType } from '../../src/contract/page/page.ts';
import type { Audience, Calling, CallSource, ExpressionSource, TextSource } from './basics.ts';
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
  /** Loads `data` again and again, to follow work that the server is doing. */
  refresh?: RefreshSource;
  /** Tells the server that the page's record has been seen. */
  receipt?: ReceiptSource;
  /** The page's blocks, from the top down. */
  body: BlockSource[];
}

/** The call must be one that the contract marks `x-receipt`. */
export interface ReceiptSource extends Calling {
  /** A condition on the page's `data`. By default it is always sent. */
  when?: ExpressionSource;
}

export interface RefreshSource {
  /**
   * The time between two loads.
   * @minimum 1
   * @maximum 3600
   */
  seconds: number;
  /** A condition on the page's `data`. Once it ends, every read on screen loads once more. */
  while: ExpressionSource;
}
