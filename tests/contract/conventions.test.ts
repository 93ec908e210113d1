import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadProject } from '../../generators/project/loadProject.ts';
import { mapChildren } from '../../src/contract/schema.ts';
import { catalogue } from '../../src/server/errors/catalogue.ts';
import { handlers } from '../../src/server/handlers.ts';
import { stampFields } from '../../src/server/http/checkStamp.ts';
import { Operations } from '../../src/server/operations/Operations.ts';
import { lintContract } from '../support/lintContract.ts';

const { contract, dictionaries, settings, texts } = await loadProject('.');
const operations = [...contract.operations.values()];

function schemasIn(root) {
  const all = [root];
  for (const schema of all) mapChildren(schema, (child) => (all.push(child), child));
  return all;
}

const schemas = operations.flatMap(({ input, answers }) => [
  ...schemasIn(input),
  ...schemasIn(answers[200].schema ?? {}),
]);

test('the contract passes the linter', async () => {
  expect([...contract.problems, ...(await lintContract('openapi/openapi.yaml'))]).toEqual([]);
});

test('handlers and operations match one to one, and a missing handler stops the start', () => {
  expect(Object.keys(handlers).sort()).toEqual([...contract.operations.keys()].sort());
  expect(() => new Operations(contract, { ...handlers, signOut: undefined })).toThrow(
    'signOut has no handler',
  );
});

test('an operation that is neither public nor guarded stops the start', () => {
  const unguarded = { ...contract.operations.get('listLog'), permission: undefined };
  const changed = { ...contract, operations: new Map([['listLog', unguarded]]) };
  expect(() => new Operations(changed, handlers)).toThrow('listLog needs either');
});

test.each(operations)('$id follows the conventions', (operation) => {
  const inputs = operation.input.properties ?? {};
  const { code, data } = operation.answers[200].schema.properties ?? {};
  const isList = 'pageSize' in inputs;

  if (operation.answer === 'json') expect(code.const).toBe(isList ? 200 : 1);
  expect(operation.review !== undefined).toBe(operation.idempotencyHeader !== undefined);
  expect(stampFields(settings.profile.stamp).filter((name) => name in inputs)).toEqual([]);
  const isEcho = operation.path === '/demo/post';
  if (operation.body) expect(operation.input.additionalProperties).toBe(isEcho);
  if (operation.terms) expect(contract.operations.get(operation.terms).effect).toBe('read');
  if (isList) {
    expect(operation.effect).toBe('read');
    expect(Object.keys(data.properties.rows.items.properties)).toEqual(
      expect.arrayContaining(inputs.prop.enum),
    );
  }
});

test('every page size and every amount that comes in has its limit', () => {
  const limits = (schema) => [schema.maximum, -(schema.minimum ?? schema.exclusiveMinimum)];
  const beyond = operations.filter(({ input }) => {
    const amounts = schemasIn(input).filter(({ format }) => format === 'amount');
    const { pageSize = { maximum: 0 } } = input.properties ?? {};
    return !(pageSize.maximum <= 200 && amounts.flatMap(limits).every((limit) => limit <= 1e9));
  });
  expect(beyond.map(({ id }) => id)).toEqual([]);
});

test('an enum and its dictionary have the same values', () => {
  const paired = schemas.filter((schema) => schema['x-dictionary'] && schema.enum);
  expect(paired.length).toBeGreaterThan(0);
  for (const { enum: values, 'x-dictionary': name } of paired) {
    expect(
      dictionaries[name].map(({ value }) => value),
      name,
    ).toEqual(values);
  }
});

test('every error, rule and label has a text in each language, with the same placeholders', () => {
  const keys = [
    ...Object.keys(catalogue),
    ...Object.keys(texts.en).filter((key) => key.startsWith('notices.')),
    ...Object.values(dictionaries).flatMap((options) => options.map(({ label }) => label)),
    ...operations.flatMap(({ review = [] }) => review.map(({ label }) => label)),
    ...schemas.flatMap((schema) => [
      ...(schema['x-rules'] ?? []).map(({ message }) => message),
      ...Object.values(schema['x-messages'] ?? {}),
      ...(schema['x-label'] ? [schema['x-label']] : []),
    ]),
  ];
  const placeholders = (text) => (text.match(/\{\{.*?\}\}/g) ?? []).sort();
  for (const key of new Set(keys)) {
    for (const [language, own] of Object.entries(texts)) {
      expect(own[key], `${key} in ${language}`).toBeTruthy();
      expect(placeholders(own[key]), `${key} in ${language}`).toEqual(placeholders(texts.en[key]));
    }
  }
});

test('the manual lists exactly the errors of the catalogue', () => {
  const rows = readFileSync('docs/api.md', 'utf8').matchAll(/^\| `(errors\.\w+)` +\| (\d+) /gm);
  expect(Object.fromEntries([...rows].map(([, key, status]) => [key, Number(status)]))).toEqual(
    catalogue,
  );
});
