import { styleOf } from '../listRequest.ts';
import type { ListSource } from '../rows/ListSource.ts';
import type { List } from '../useList.ts';

/** The server's export, unless only the browser knows the list's columns or its order. */
export function exporterOf({ source, block, state }: List): ListSource['exporter'] {
  const isSortedHere = state.sort !== undefined && !styleOf(source.operation).sorting;
  return isSortedHere || block.columns.length === 0 ? undefined : source.exporter;
}
