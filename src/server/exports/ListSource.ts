import assert from 'node:assert';
import type { ListBlock } from '../../contract/page/block.ts';
import type { Operation } from '../../contract/page/operation.ts';

/** A compiled list, with the operations of the page or report that it belongs to. */
export interface ListSource {
  list: ListBlock;
  operations: Record<string, Operation>;
}

/** The list's operation. The compiler takes only a read, and running anything else would be a fault. */
export function operationOf({ list, operations }: ListSource): Operation {
  const operation = operations[list.call.operation];
  assert(operation?.effect === 'read', `${list.call.operation} is not a read`);
  return operation;
}
