import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openForm } from '../../../../tests/support/form/openForm.ts';
import { parseJson, stringifyJson } from '../../../contract/wire/losslessJson.ts';
import { isChanged } from './isChanged.ts';

/** A schema, and values that are valid for it. */
interface Shape {
  schema: Record<string, unknown>;
  values: fc.Arbitrary<unknown>;
}

const NAMES = ['a', 'b.c', '0', '', 'constructor', 'toString', 'length', 'x/y~z', '名前', '$id'];
const huge = fc.bigInt({ min: 2n ** 53n, max: 2n ** 53n + 8n });

const LEAVES: Shape[] = [
  { schema: { type: 'string', default: 'x' }, values: fc.constantFrom('', ' ', ' a ', 'a\r\nb') },
  { schema: { type: 'boolean', default: true }, values: fc.boolean() },
  { schema: { type: 'integer' }, values: fc.oneof(fc.integer(), huge) },
  { schema: { type: 'number' }, values: fc.constantFrom(0, 0.1, 1e-7, 138448154.7) },
  {
    schema: { type: 'string', format: 'date-time' },
    values: fc.constantFrom('2026-03-08T02:30:00.123456-05:00', '2026-01-01T00:00:00Z'),
  },
  {
    schema: { type: 'array', uniqueItems: true, items: { type: 'integer' } },
    values: fc.uniqueArray(huge),
  },
  { schema: { type: 'object' }, values: fc.constantFrom({}, { any: [null, {}] }) },
];

function objectOf(members: [string, Shape, boolean][], tag?: string): Shape {
  const entries = members.map(([name, { values }, isRequired]) => {
    const entry = values.map((value) => [[name, value]]);
    return isRequired ? entry : fc.oneof(entry, fc.constant([]));
  });
  const properties = Object.fromEntries(members.map(([name, { schema }]) => [name, schema]));
  const required = members.filter(([, , isRequired]) => isRequired).map(([name]) => name);
  return {
    schema: {
      type: 'object',
      properties: { ...properties, ...(tag && { tag: { const: tag } }) },
      required,
    },
    values: fc
      .tuple(...entries)
      .map((all) => ({ ...(tag && { tag }), ...Object.fromEntries(all.flat().reverse()) })),
  };
}

const membersOf = (depth: number) =>
  fc.uniqueArray(fc.tuple(fc.constantFrom(...NAMES), shapes(depth), fc.boolean()), {
    selector: ([name]) => name,
    minLength: 1,
    maxLength: 4,
  });

function shapes(depth: number): fc.Arbitrary<Shape> {
  const leaves = fc.constantFrom(...LEAVES);
  const members = depth === 0 ? undefined : membersOf(depth - 1);
  const plain = !members
    ? leaves
    : fc.oneof(
        leaves,
        members.map((list) => objectOf(list)),
        members.map((list) => {
          const { schema, values } = objectOf(list);
          const rows = values.map((row) => ({ ...(row as object), unknown: null }));
          return {
            schema: { type: 'array', items: schema },
            values: fc.array(rows, { maxLength: 3 }),
          };
        }),
        fc.tuple(members, members).map(([left, right]) => {
          const [a, b] = [objectOf(left, 'left'), objectOf(right, 'right')];
          return { schema: { oneOf: [a.schema, b.schema] }, values: fc.oneof(a.values, b.values) };
        }),
      );
  return fc.tuple(plain, fc.boolean()).map(([{ schema, values }, isNullable]) => ({
    schema: isNullable ? { anyOf: [schema, { type: 'null' }] } : { ...schema },
    values: isNullable ? fc.oneof(values, fc.constant(null)) : values,
  }));
}

test('a record that she did not touch is valid, and goes back byte for byte', async () => {
  await fc.assert(
    fc.asyncProperty(membersOf(2), async (members) => {
      const { schema, values } = objectOf(members);
      const form = await openForm(schema);
      for (const record of fc.sample(values, { seed: 7, numRuns: 8 })) {
        const wire = stringifyJson(record);
        const { draft, assessment } = form.start(parseJson(wire)).get();
        expect(stringifyJson(assessment.payload())).toBe(wire);
        expect([...assessment.issues.values(), ...assessment.unplaced]).toEqual([]);
        expect(isChanged(draft)).toBe(false);
      }
    }),
    { seed: 20_260_101, numRuns: 120 },
  );
});

test('a key named __proto__ is data like any other', async () => {
  const wire = '{"inner":{"__proto__":{"polluted":true},"a":"x"}}';
  const inner = { type: 'object', properties: { a: { type: 'string' } } };
  const form = await openForm(
    { type: 'object', properties: { inner } },
    { record: parseJson(wire) },
  );
  form.set('inner.a', 'y');
  expect(stringifyJson(form.sent())).toBe(wire.replace('"x"', '"y"'));
});
