import type { CONTAINERS, Field, Widget } from '../../../src/contract/page/field.ts';
import type { Schema } from '../../../src/contract/schema.ts';
import { isPlain, itemOf } from '../shapes.ts';

type Known = Widget | (typeof CONTAINERS)[number];
type Fits = (schema: Schema, field: Omit<Field, 'widget'>) => boolean;

const LONG_TEXT = 300;

const isType =
  (type: Schema['type']): Fits =>
  (schema) =>
    schema.type === type;
const isFormat =
  (...formats: string[]): Fits =>
  (schema) =>
    formats.includes((schema.type === 'array' ? itemOf(schema) : schema).format ?? '');
const isTextOf =
  (...formats: string[]): Fits =>
  (schema) =>
    schema.type === 'string' && formats.includes(schema.format ?? '');
const hasFields = (schema: Schema): boolean => Object.keys(schema.properties ?? {}).length > 0;

/** In order of rank: the first that fits is chosen. Whatever none fits gets the JSON editor. */
const RANKED: [Known, Fits][] = [
  ['display', (schema, field) => field.computed !== undefined || schema.readOnly === true],
  ['hidden', (schema) => schema.const !== undefined],
  ['cascade', (_, { parts, options }) => parts !== undefined && options !== undefined],
  ['dateRange', (_, { parts }) => parts !== undefined],
  ['search', (_, { options }) => options?.from === 'call' && options.search !== undefined],
  ['multiSelect', ({ type }, { options }) => options !== undefined && type === 'array'],
  ['select', (_, { options }) => options !== undefined],
  ['choice', ({ oneOf }) => oneOf !== undefined],
  ['group', hasFields],
  ['image', isFormat('image')],
  ['file', isFormat('binary', 'file')],
  [
    'tags',
    (schema) =>
      schema.type === 'array' && isPlain(itemOf(schema)) && itemOf(schema).type !== 'boolean',
  ],
  [
    'rows',
    (schema) => schema.type === 'array' && (hasFields(itemOf(schema)) || !!itemOf(schema).oneOf),
  ],
  ['switch', isType('boolean')],
  ['amount', (schema) => schema.type === 'number' && schema.format === 'amount'],
  ['number', (schema) => schema.type === 'number' || schema.type === 'integer'],
  ['password', isTextOf('password')],
  ['date', isTextOf('date')],
  ['time', isTextOf('time')],
  ['dateTime', isTextOf('date-time')],
  ['color', isTextOf('color')],
  ['markdown', isTextOf('markdown')],
  [
    'longText',
    (schema) => schema.type === 'string' && !schema.format && (schema.maxLength ?? 0) >= LONG_TEXT,
  ],
  ['text', isType('string')],
];

/** The control for a value whose page does not name one. */
export function chooseWidget(schema: Schema, field: Omit<Field, 'widget'>): Known {
  return RANKED.find(([, fits]) => fits(schema, field))?.[0] ?? 'json';
}

const TEXTUAL = ['longText', 'password', 'code', 'markdown', 'date', 'time', 'dateTime', 'color'];
const CHOOSING = ['radio', 'chips', 'checkboxes', 'select', 'multiSelect', 'search', 'cascade'];

/** Why a widget that a page names cannot work for a value, if it cannot. */
export function misfitOf(
  widget: string,
  schema: Schema,
  field: Omit<Field, 'widget'>,
): string | undefined {
  const needs = (widgets: string[], ...types: Schema['type'][]): boolean =>
    widgets.includes(widget) && schema.type !== undefined && !types.includes(schema.type);

  if (CHOOSING.includes(widget) && !field.options)
    return 'needs "choices", "options" or a "dictionary"';
  if (widget === 'code' && !field.call) return 'needs the "call" that sends the code';
  if (needs(['text', ...TEXTUAL], 'string')) return 'is for text';
  if (needs(['number', 'amount', 'stepper'], 'number', 'integer')) return 'is for a number';
  if (needs(['switch', 'checkbox'], 'boolean')) return 'is for a yes or no';
  if (widget === 'chips' && schema.type === 'array') return 'is for one value';
  if (needs(['group'], 'object')) return 'is for an object';
  const forLists = ['checkboxes', 'multiSelect', 'tags', 'rows', 'dateRange', 'cascade'];
  return needs(forLists, 'array') ? 'is for a list, or a field with "parts"' : undefined;
}
