import type { Schema } from '../../../src/contract/schema.ts';
import { sortKeysOf } from '../../compile/blocks/compileColumns.ts';
import { isPlain, itemOf, propertiesOf } from '../../compile/shapes.ts';
import type { ListSource } from '../../language/block.ts';
import type { FieldsSource } from '../../language/field.ts';
import type { Endpoint } from '../infer/classify.ts';
import { findId } from '../infer/findKey.ts';
import type { InferredList } from '../infer/inferList.ts';
import { findName, plainName } from '../words.ts';
import { askedInputs, calling, missingInputs, type Known } from './inputs.ts';
import { planColumns } from './planDisplays.ts';
import { nounOf, planLookup, SEARCH_INPUTS } from './planLookup.ts';
import type { Planner } from './Planner.ts';

const MOST_FILTERS = 4;
const USUAL_PAGE_SIZE = 20;
/** Inputs that shape the answer rather than narrow it. */
const NO_FILTER =
  /^(fields|expand|include|exclude|embed|select|format|pretty|callback|unpaged|brief\w*|sort\w*|order\w*|page\w*|cursor|ids?)$/;

/** Whether a filter bar can ask for an input. */
export function fitsFilter(schema: Schema): boolean {
  return isPlain(schema.type === 'array' ? itemOf(schema) : schema) && schema.format !== 'binary';
}

/** A list's call, filters and columns. */
export function planTable(
  planner: Planner,
  endpoint: Endpoint,
  list: InferredList,
  known: Known,
): ListSource {
  const { row, style } = list;
  const noun = nounOf(endpoint);
  const id = findId(row, noun);
  const size =
    'size' in style.paging
      ? propertiesOf(endpoint.operation.input).get(style.paging.size ?? '')
      : undefined;
  const columns = planColumns(planner, row, noun);

  // A sort key is often the column's name in another style: `NAME`, or `created` for `createdAt`.
  const keys = style.sorting
    ? (sortKeysOf({ operation: endpoint.operation, style, row }) ?? [])
    : [];
  for (const [name, column] of Object.entries(columns ?? {})) {
    const sort = findName(keys, [
      plainName(name),
      plainName(name).replace(/(at|on|date|time)$/, ''),
    ]);
    if (columns && sort !== undefined && sort !== name) columns[name] = { ...column, sort };
  }

  return {
    ...calling(endpoint, known),
    rowKey: id === 'id' || id?.includes('.') ? undefined : id,
    pageSize:
      size?.maximum !== undefined && size.maximum < USUAL_PAGE_SIZE ? size.maximum : undefined,
    filters: planFilters(planner, endpoint, row),
    columns,
  };
}

/** Every input that is required, and the few others that a person is likeliest to want. */
function planFilters(planner: Planner, endpoint: Endpoint, row: Schema): FieldsSource | undefined {
  if (endpoint.operation.input.oneOf) return undefined;
  const inputs = askedInputs(endpoint);
  const required = missingInputs(endpoint);
  const optional = [...inputs].filter(
    ([name, schema]) =>
      !required.includes(name) &&
      fitsFilter(schema) &&
      !NO_FILTER.test(plainName(name)) &&
      !name.includes('__'),
  );
  const search = findName(
    optional.map(([name]) => name),
    SEARCH_INPUTS,
  );
  const rank = ([name, schema]: [string, Schema]): number =>
    (name === search ? 4 : 0) +
    ((schema.enum ?? schema.items?.enum) ? 2 : 0) +
    (propertiesOf(row).has(name) ? 1 : 0);
  const best = optional
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, Math.max(0, MOST_FILTERS - required.length));

  const names = [...required, ...best.map(([name]) => name)];
  const filters = names.map((name) => {
    const schema = inputs.get(name) ?? {};
    // A list that waits for a required choice would open empty.
    const [first] =
      required.includes(name) && schema.default === undefined ? (schema.enum ?? []) : [];
    const initial = first === undefined ? {} : { initial: JSON.stringify(first) };
    return [name, planLookup(planner, endpoint, name, schema) ?? initial] as const;
  });
  return filters.length > 0 ? Object.fromEntries(filters) : undefined;
}
