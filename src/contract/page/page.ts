import type { Call, Expression, Guard, Text } from './basics.ts';
import type { Block } from './block.ts';
import type { Operation } from './operation.ts';

export type ParameterType = 'string' | 'integer' | 'number' | 'boolean';

export interface Refresh {
  seconds: number;
  while: Expression;
}

export interface Receipt {
  call: Call;
  when?: Expression;
}

/** A compiled page: checked, complete, and carrying just the operations that it uses. */
export interface Page extends Omit<Guard, 'hide'> {
  /** Its file's path under `schemas/pages`, without the extension. */
  id: string;
  title: Text;
  /** What the page takes from its URL, read as `params`. */
  params: Record<string, ParameterType>;
  /** Reads that are loaded first. Every block reads each answer by its name. */
  data: Record<string, Call>;
  /** Loads `data` again and again. */
  refresh?: Refresh;
  /** Sent once the page has been shown. */
  receipt?: Receipt;
  body: Block[];
  operations: Record<string, Operation>;
}
