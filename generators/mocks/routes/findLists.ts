import type { Schema } from '../../../src/contract/schema.ts';
import type { ListStyle } from '../../../src/contract/wire/profile.ts';
import type { CompiledProject } from '../../compile/compileProject.ts';
import { propertiesOf } from '../../compile/shapes.ts';
import type { ContractOperation } from '../../contract/Contract.ts';

/** How each operation pages and sorts, for those that a page or report uses as a list. */
export function stylesInUse({ pages, reports }: CompiledProject): Map<string, ListStyle> {
  const operations = [...pages.values(), ...reports.values()].flatMap((unit) =>
    Object.values(unit.operations),
  );
  return new Map(operations.flatMap(({ id, list }) => (list ? [[id, list] as const] : [])));
}

/** For a read that no page lists: all its rows at once, if its answer plainly is a list. */
export function plainStyle(operation: ContractOperation, data: Schema): ListStyle | undefined {
  if (operation.effect !== 'read' || operation.answer === 'file') return undefined;
  if (data.type === 'array') return { paging: { by: 'none' }, rows: '' };
  const properties = [...propertiesOf(data)];
  const [rows, ...others] = properties.filter(([, { type }]) => type === 'array');
  const total = properties.find(
    ([name, { type }]) => type === 'integer' && /^total|count$/i.test(name),
  );
  const isRecord = properties.some(([name]) => name === 'id');
  if (!rows || others.length > 0 || isRecord || (!total && properties.length > 1)) return undefined;
  return { paging: { by: 'none' }, rows: rows[0], total: total?.[0] };
}
