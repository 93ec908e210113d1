import { expect, it } from 'vitest';
import type { Schema } from '../../../contract/schema.ts';
import { InvalidValue } from '../../widgets/InvalidValue.ts';
import { judgeFilters } from './judgeFilters.ts';

const part: Schema = { type: 'string', format: 'date', 'x-field': { widget: 'hidden' } };
const schema: Schema = {
  type: 'object',
  required: ['from'],
  properties: {
    ever: { type: 'boolean', 'x-field': { widget: 'checkbox', local: true } },
    days: { 'x-hide': 'form.ever', 'x-field': { widget: 'dateRange', parts: ['from', 'to'] } },
    from: part,
    to: part,
    least: { type: 'number', 'x-field': { widget: 'number' } },
    most: { type: 'number', 'x-field': { widget: 'display', computed: 'form.least * 2' } },
    code: { type: 'string', pattern: '^\\d+$', maxLength: 3, 'x-field': { widget: 'text' } },
  },
};
const from = '2026-01-01';

it('sends parts and computed values, and no local or blank one', () => {
  const verdict = judgeFilters(schema, { ever: false, from, least: 0.1, code: ' ' }, {});
  expect(verdict.input).toEqual({ from, least: 0.1, most: 0.2 });
  expect(verdict.issues).toEqual([]);
});

it('neither sends nor asks for the parts of a hidden filter', () => {
  const { input, issues, shown } = judgeFilters(schema, { ever: true, to: 'never' }, {});
  expect({ input, issues }).toEqual({ input: {}, issues: [] });
  expect(shown.map(({ name }) => name)).toEqual(['ever', 'least', 'most', 'code']);
});

it.each([
  [{}, 'from', 'validation.required'],
  [{ from: '2026-02-30' }, 'from', 'validation.format.date'],
  [{ from, least: '12x' }, 'least', 'validation.type.number'],
  [{ from, code: 'a' }, 'code', 'validation.pattern'],
  [{ from, code: '1234' }, 'code', 'validation.maxLength'],
  [{ from, code: new InvalidValue('{', 'broken') }, 'code', 'broken'],
])('refuses %j', (values, name, message) => {
  expect(judgeFilters(schema, values, {}).issues[0]).toMatchObject({ path: [name], message });
});
