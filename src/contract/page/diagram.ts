import type { Step } from './action.ts';
import type { Call, Expression, Text, TextKey } from './basics.ts';
import type { BlockBase } from './block.ts';
import type { Display } from './display.ts';

export interface NodeItem extends Display {
  card?: 'title' | 'subtitle' | 'badge' | 'link';
}

export interface Vacancy {
  when: Expression;
  label: Text;
  open?: Step[];
  locked?: Expression;
  lockedLabel?: Text;
}

export interface NodeSearch {
  call: Call;
  input: string;
  label: TextKey;
  /** What a match shows. */
  items: NodeItem[];
}

/** Apart from `node` and the calls' inputs, its expressions read `row`. */
export interface DiagramBlock extends BlockBase {
  type: 'diagram';
  /** A list call. It answers the node whose key is its `input`, and a page of rows under it. */
  call: Call;
  input: string;
  /** Whether that input is a number, which a key from the URL must become. */
  isNumbered: boolean;
  /** Reads `data`. */
  node: Expression;
  key: Expression;
  items: NodeItem[];
  above?: Expression;
  count?: Expression;
  direction: 'down' | 'right';
  pageSize: number;
  open?: Step[];
  vacancy?: Vacancy;
  search?: NodeSearch;
  home: TextKey;
}
