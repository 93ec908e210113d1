import { expect, it } from 'vitest';
import { readInput } from './readInput.ts';
import { SchemaReader } from './SchemaReader.ts';

const text = { type: 'string' };
const named = { type: 'object', required: ['name'], properties: { name: text } };
const body = (schema: object, mediaType = 'application/json') => ({
  required: true,
  content: { [mediaType]: { schema } },
});

const read = (path: string, parameters: Record<string, unknown>[], request?: object) =>
  readInput({}, new SchemaReader({}), path, parameters, request);

it('joins parameters and body into one object', () => {
  const parameters = [
    { name: 'id', in: 'path', schema: { type: 'integer' } },
    { name: 'tags', in: 'query', style: 'pipeDelimited', explode: false },
    { name: 'X-Tenant', in: 'header', required: true },
  ];
  expect(read('/a/{id}', parameters, body(named))).toEqual({
    body: 'json',
    parameters: [
      { name: 'id', in: 'path' },
      { name: 'tags', in: 'query', style: 'pipeDelimited', explode: false },
      { name: 'X-Tenant', in: 'header' },
    ],
    input: {
      type: 'object',
      required: ['id', 'X-Tenant', 'name'],
      properties: { id: { type: 'integer' }, tags: text, 'X-Tenant': text, name: text },
    },
  });
});

it('renames a parameter whose name is taken', () => {
  const { parameters, input } = read('/{name}', [{ name: 'name', in: 'query' }], body(named));
  expect(parameters.map((one) => one.input)).toEqual(['nameInPath', 'nameInQuery']);
  expect(Object.keys(input.properties!)).toEqual(['nameInPath', 'nameInQuery', 'name']);
});

it('takes path parameters from the path, whatever is declared', () => {
  const { parameters } = read('/{a}/{a}', [{ name: 'b', in: 'path' }]);
  expect(parameters).toEqual([{ name: 'a', in: 'path' }]);
});

it('leaves out what the client sends by itself', () => {
  const headers = ['Authorization', 'content-type', 'Idempotency-Key'];
  const declared = [
    ...headers.map((name) => ({ name, in: 'header' })),
    { name: 'a', in: 'cookie' },
  ];
  expect(read('/', declared)).toMatchObject({
    parameters: [],
    idempotencyHeader: 'Idempotency-Key',
  });
});

it('gives each branch of a oneOf body the parameters', () => {
  const oneOf = [named, { type: 'object', properties: { code: text } }];
  const { input } = read('/{id}', [], body({ oneOf }));
  expect(input.oneOf?.map((branch) => Object.keys(branch.properties!))).toEqual([
    ['id', 'name'],
    ['id', 'code'],
  ]);
});

it.each([
  ['application/json', named, ['json', undefined, undefined]],
  ['application/merge-patch+json', named, ['json', 'application/merge-patch+json', undefined]],
  ['*/*', named, ['json', undefined, undefined]],
  ['application/x-www-form-urlencoded', named, ['form', undefined, undefined]],
  ['multipart/form-data', named, ['multipart', undefined, undefined]],
  ['application/json', { type: 'array' }, ['json', undefined, 'body']],
  ['application/json', { type: 'object' }, ['json', undefined, 'body']],
  ['text/csv', text, ['raw', 'text/csv', 'body']],
])('sends %s with %j as %j', (type, schema, want) => {
  const { body: kind, mediaType, bodyInput } = read('/', [], body(schema, type));
  expect([kind, mediaType, bodyInput]).toEqual(want);
});
