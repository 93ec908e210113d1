import type { Format } from '../../src/contract/page/display.ts';
import type { Schema } from '../../src/contract/schema.ts';

const BY_FORMAT = new Map<string | undefined, Format>([
  ['amount', 'amount'],
  ['percent', 'percent'],
  ['date', 'date'],
  ['time', 'time'],
  ['date-time', 'dateTime'],
  ['uri', 'link'],
  ['url', 'link'],
  ['image', 'image'],
  ['file', 'file'],
  ['color', 'color'],
  ['markdown', 'markdown'],
]);

/** A number that names something, and so takes no grouping commas. */
const LABEL_NUMBER = /(^|[_.-])(id|year|port|code|pk)$|[a-z](Id|ID|Year|Port|Code)$/;

/** How a value is written when its page does not say. `schema` is one item's, for a list. */
export function chooseFormat(schema: Schema, name: string): Format {
  const { type } = schema;
  if (type === 'boolean') return 'boolean';
  if (type === 'object' || type === 'array' || schema.oneOf) return 'json';
  if (schema.format === 'date' && name === 'month') return 'month';
  const isNumber = type === 'number' || type === 'integer';
  const named = BY_FORMAT.get(schema.format);
  return named ?? (isNumber && !LABEL_NUMBER.test(name) ? 'number' : 'text');
}
