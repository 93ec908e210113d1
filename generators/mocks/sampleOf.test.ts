import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Schema } from '../../src/contract/schema.ts';
import { createValidator } from '../validators/createValidator.ts';
import { sampleOf } from './sampleOf.ts';

const text = (more: Schema): Schema => ({ type: 'string', ...more });
const node: Schema = {
  type: 'object',
  required: ['id', 'parent', 'children'],
  properties: {
    id: { type: 'integer' },
    parent: { $ref: '#/$defs/Node', nullable: true },
    children: { type: 'array', items: { $ref: '#/$defs/Node' } },
  },
};
const sum: Schema = {
  oneOf: [
    { type: 'object', required: ['left'], properties: { left: { $ref: '#/$defs/Sum' } } },
    { type: 'number' },
  ],
};
const formats = [
  'date',
  'time',
  'date-time',
  'duration',
  'email',
  'uri',
  'uuid',
  'hostname',
  'ipv4',
  'ipv6',
  'color',
];

it.each<[string, Schema]>([
  ...formats.map((format): [string, Schema] => [format, text({ format })]),
  ['a pattern', text({ pattern: '^MG[0-9a-f]{32}$', minLength: 34, maxLength: 34 })],
  ['a pattern of another dialect', text({ pattern: '\\A[\\w-/]+\\z', maxLength: 12 })],
  ['a pattern with Unicode properties', text({ pattern: '^\\p{Lu}\\p{L}+ \\p{N}{2}$' })],
  ['an example that is not valid', text({ examples: ['far too long'], maxLength: 3 })],
  ['a long text', text({ minLength: 200 })],
  ['open bounds', { type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 0.1 }],
  ['a negative range', { type: 'integer', maximum: -5 }],
  ['an amount', { type: 'number', format: 'amount' }],
  [
    'unique items',
    { type: 'array', uniqueItems: true, minItems: 4, items: { enum: [1, 2, 3, 4] } },
  ],
  ['a tuple', { type: 'array', prefixItems: [{ type: 'boolean' }, text({ format: 'date' })] }],
  ['a map', { type: 'object', additionalProperties: { type: 'integer' }, minProperties: 3 }],
  ['a tree', { ...node, $defs: { Node: node } }],
  ['a choice that contains itself', { ...sum, $defs: { Sum: sum } }],
])('is valid for %s', (_, schema) => {
  const validate = createValidator(schema, 'answer');
  const samples = Array.from({ length: 60 }, (_, index) => sampleOf(schema, index + 1));
  expect(samples.filter((sample) => !validate(sample))).toEqual([]);
});

it('finds a multiple wherever the bounds hold one', () => {
  const cents = fc.integer({ min: 1, max: 5000 });
  fc.assert(
    fc.property(
      cents,
      fc.integer({ min: -900, max: 900 }),
      cents,
      fc.integer({ min: 1, max: 99 }),
      (step, count, room, seed) => {
        const [minimum, maximum] = [(step * count - room) / 100, (step * count + room) / 100];
        const value = sampleOf(
          { type: 'number', multipleOf: step / 100, minimum, maximum },
          seed,
        ) as number;
        expect(Math.abs(Math.round(value * 100) % step)).toBe(0);
        expect(value >= minimum && value <= maximum).toBe(true);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

it('suits a value to its name, and starts with the example', () => {
  const person: Schema = {
    type: 'object',
    properties: {
      first_name: text({}),
      contactEmail: text({}),
      motto: text({ examples: ['Onward'] }),
      password: text({ writeOnly: true }),
      startDate: text({ format: 'date' }),
      endDate: text({ format: 'date' }),
    },
  };
  expect(sampleOf(person)).toEqual({
    first_name: 'Aisha',
    contactEmail: 'aisha.tan@example.com',
    motto: 'Onward',
    startDate: '2026-01-06',
    endDate: '2026-01-08',
  });
  expect(sampleOf(person, 2)).toMatchObject({ first_name: 'Ben', motto: 'Onward-2' });
});
