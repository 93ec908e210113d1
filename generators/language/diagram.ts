import type { ListStyle } from '../../src/contract/wire/profile.ts';
import type { StepsSource } from './action.ts';
import type { Calling, ExpressionSource, TextSource } from './basics.ts';
import type { CommonSource } from './block.ts';
import type { DisplaySource } from './display.ts';

export interface NodeItemSource extends Omit<DisplaySource, 'open' | 'copy' | 'icon' | 'wide'> {
  /** Its place on a node. `link` is the line that leads to it. By default, a labelled line. */
  card?: 'title' | 'subtitle' | 'badge' | 'link';
}

/** Rows that stand for an empty place. They read `row`. */
export interface VacancySource {
  /** Holds for such a row. */
  when: ExpressionSource;
  /** What it says. */
  label: TextSource;
  /** What a click on it does. */
  open?: StepsSource;
  /** While this holds, the place cannot be opened. */
  locked?: ExpressionSource;
  /** What it says then. */
  lockedLabel?: TextSource;
}

/** A list call that finds nodes. Its rows have the nodes' key, title and subtitle. */
export interface NodeSearchSource extends Calling {
  /** The call's input that takes what was typed. */
  input: string;
  /** The text key of the box's label. */
  label?: string;
}

/** A tree of cards. Its call answers one node, and a page of the rows under it. */
export interface DiagramSource extends CommonSource, Calling {
  /** The call's input that takes a node's key. For the first node it is as `with` gives it. */
  input: string;
  /** An expression over `data` for the node that was asked for. */
  node: ExpressionSource;
  /** The path of a node's key. By default, `id`. */
  rowKey?: string;
  /** A node's values, by their path. They read `row`. */
  items: Record<string, NodeItemSource | null>;
  /** An expression for the key of the node above, if the viewer may go up to it. */
  above?: ExpressionSource;
  /** An expression for how many nodes are under one. With none, and no `vacancy`, it is a leaf. */
  count?: ExpressionSource;
  /** Which way the tree grows. By default, `down`. `right` suits nodes with many children. */
  direction?: 'down' | 'right';
  /**
   * How many children load at a time. By default, 20.
   * @asType integer
   * @minimum 1
   */
  pageSize?: number;
  /** How this call pages, where that differs from the profile. */
  style?: Partial<ListStyle>;
  /** What a click on a node does. */
  open?: StepsSource;
  /** Draws some rows as empty places. */
  vacancy?: VacancySource;
  /** Adds a search box. */
  search?: NodeSearchSource;
  /** The text key of the button that returns to the first node. */
  home?: string;
}
