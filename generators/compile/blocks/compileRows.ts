import { isDeepStrictEqual } from 'node:util';
import type { Schema } from '../../../src/contract/schema.ts';
import { ANYWHERE, type ListStyle, type Paging } from '../../../src/contract/wire/profile.ts';
import type { ContractOperation } from '../../contract/Contract.ts';
import type { TableSource } from '../../language/block.ts';
import { unknownName } from '../../source/suggest.ts';
import { compileCall, type CompiledCall } from '../compileCall.ts';
import { compileNames } from '../compileGuard.ts';
import type { Cursor } from '../Cursor.ts';
import { carry, findRead } from '../operations.ts';
import { itemOf, propertiesOf, shapeAt } from '../shapes.ts';

export interface CompiledRows extends CompiledCall {
  style: ListStyle;
  row: Schema;
  /** Missing if the answer has none. */
  summary?: Schema;
}

type RowsSource = Pick<TableSource, 'call' | 'with' | 'style'>;

/** The inputs through which a list pages. */
function pagingInputs(paging: Paging): string[] {
  const { by, ...rest } = paging;
  const names = Object.entries(rest).filter(([key]) => key === by || key === 'size');
  return names.map(([, name]) => String(name));
}

/** Compiles a call that gives rows. `supplied` are the inputs that filters or a search give. */
export function compileRows(cursor: Cursor, source: RowsSource, supplied: string[]): CompiledRows {
  const found = findRead(cursor.at('call'), source.call);
  const style = styleOf(cursor, source, found);
  const { key, direction } = style.sorting ?? {};
  const own = [...pagingInputs(style.paging), key ?? '', direction ?? ''];
  const compiled = compileCall(cursor, source, { isLoad: true, supplied: [...supplied, ...own] });
  const { operation, answer, call } = compiled;
  if (!operation) return { ...compiled, style, row: {} };

  const rows: Schema | undefined = style.rows === ANYWHERE ? {} : shapeAt(answer, style.rows);
  if (!rows || (rows.type ?? 'array') !== 'array') {
    const where = style.rows === '' ? '' : ` at "${style.rows}"`;
    cursor
      .at('call')
      .report(
        `The answer of ${operation.id} is not a list${where}. Say where its rows are under "style".`,
      );
  }
  for (const part of ['total', 'summary'] as const) {
    const path = source.style?.[part];
    if (path === undefined || path === ANYWHERE || shapeAt(answer, path)) continue;
    const known = propertiesOf(answer).keys();
    cursor.at('style', part).report(unknownName('path', path, known, 'in the answer'));
  }
  const listed = { ...call, operation: carryAsList(cursor, operation, call.operation, style) };
  const summary = style.summary === undefined ? undefined : shapeAt(answer, style.summary);
  return { ...compiled, call: listed, style, row: itemOf(rows ?? {}), summary };
}

/** Gives the key that it is carried under. Each way of reading one operation needs its own. */
function carryAsList(
  cursor: Cursor,
  operation: ContractOperation,
  name: string,
  style: ListStyle,
): string {
  for (let count = 1; ; count += 1) {
    const key = count === 1 ? name : `${name} (${count})`;
    const carried = carry(cursor, operation, key);
    carried.list ??= style;
    if (isDeepStrictEqual(carried.list, style)) return key;
  }
}

/** The page's word, over as much of the profile's as this operation can follow. */
function styleOf(
  cursor: Cursor,
  source: RowsSource,
  operation: ContractOperation | undefined,
): ListStyle {
  const { paging, sorting, ...usual } = cursor.project.settings.profile?.list ?? {};
  const inputs = [...propertiesOf(operation?.input ?? {}).keys()];
  const own = {
    ...cursor.project.settings.operations?.[operation?.id ?? '']?.list,
    ...source.style,
  };

  if (operation) {
    const named = [
      ...(own.paging ? pagingInputs(own.paging) : []),
      own.sorting?.key,
      own.sorting?.direction,
    ];
    compileNames(
      cursor.at('style'),
      'input',
      named.filter((name) => name !== undefined),
      inputs,
    );
  }
  const canPage = paging && pagingInputs(paging).every((name) => inputs.includes(name));
  return {
    rows: '',
    ...usual,
    paging: canPage ? paging : { by: 'none' },
    sorting: sorting && inputs.includes(sorting.key) ? sorting : undefined,
    ...own,
  };
}
