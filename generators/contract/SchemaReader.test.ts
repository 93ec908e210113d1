import { describe, expect, it } from 'vitest';
import { SchemaReader } from './SchemaReader.ts';

const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const text = { type: 'string' };

function read(raw: unknown, schemas: object = {}) {
  const reader = new SchemaReader({ components: { schemas } }, { points: 'amount' });
  return reader.complete(reader.read(raw));
}

it.each([
  { type: 'string', nullable: true },
  { type: ['string', 'null'] },
  { anyOf: [text, { type: 'null' }] },
  { oneOf: [{ const: null }, ref('Text')] },
  { type: 'string', 'x-nullable': true },
  { allOf: [ref('Text')], nullable: true },
])('reads %j as text or null', (raw) => {
  expect(read(raw, { Text: text })).toEqual({ type: 'string', nullable: true });
});

it.each([
  [{ enum: ['a', null] }, { type: 'string', enum: ['a'], nullable: true }],
  [{ oneOf: [{ const: 'a' }, { enum: ['b', 'a'] }] }, { type: 'string', enum: ['a', 'b'] }],
  [{ type: ['string', 'integer'] }, { oneOf: [text, { type: 'integer' }] }],
  [{ items: text }, { type: 'array', items: text }],
  [{ type: 'file' }, { type: 'string', format: 'binary' }],
  [{ format: 'points' }, { format: 'amount' }],
  [{ format: 'constructor' }, { format: 'constructor' }],
  [{ minimum: 0, exclusiveMinimum: true }, { exclusiveMinimum: 0 }],
  [{ example: 1 }, { examples: [1] }],
  [{ minLength: -1, required: true, enum: [], multipleOf: 0, type: 'text', 'x-rules': 5 }, {}],
  [{ dependentRequired: { a: 5 } }, {}],
  [true, {}],
])('reads %j as %j', (raw, want) => {
  expect(read(raw)).toEqual(want);
});

describe('allOf', () => {
  const rule = (name: string) => ({ rule: name, message: name });

  it.each([
    [
      { minimum: 1, maximum: 5 },
      { minimum: 0, maximum: 3 },
      { minimum: 1, maximum: 3 },
    ],
    [{ required: ['a'] }, { required: ['b', 'a'] }, { required: ['a', 'b'] }],
    [{ title: 'Base' }, { title: 'Own' }, { title: 'Own' }],
    [{ enum: ['a', 'b'] }, { enum: ['b', 'c'] }, { type: 'string', enum: ['b'] }],
    [{ type: 'integer' }, { type: 'number' }, { type: 'integer' }],
    [{ 'x-rules': [rule('a')] }, { 'x-rules': [rule('b')] }, { 'x-rules': [rule('a'), rule('b')] }],
    [
      { properties: { a: text } },
      { properties: { a: { maxLength: 2 }, b: text } },
      { type: 'object', properties: { a: { ...text, maxLength: 2 }, b: text } },
    ],
  ])('asks what %j and %j both ask', (base, own, want) => {
    expect(read({ allOf: [ref('Base'), own] }, { Base: base })).toEqual(want);
  });
});

describe('a discriminator', () => {
  const schemas = {
    Pet: {
      properties: { kind: text },
      discriminator: { propertyName: 'kind', mapping: { cat: 'Cat', dog: ref('Dog').$ref } },
    },
    Cat: { allOf: [ref('Pet'), { properties: { lives: { type: 'integer' } } }] },
    Dog: { allOf: [ref('Pet'), { properties: { breed: text } }] },
  };
  const branch = (kind: string) => ({ required: ['kind'], properties: { kind: { const: kind } } });

  it('makes a parent the choice of its mapped subtypes', () => {
    expect(read(ref('Pet'), schemas).oneOf).toMatchObject([branch('cat'), branch('dog')]);
  });

  it('gives a subtype its parent’s properties, and not its siblings', () => {
    expect(read(ref('Cat'), schemas)).toEqual({
      type: 'object',
      properties: { kind: text, lives: { type: 'integer' } },
    });
  });

  it('takes a branch’s name as its tag when there is no mapping', () => {
    const raw = { oneOf: [ref('Cat'), ref('Dog')], discriminator: { propertyName: 'kind' } };
    expect(read(raw, schemas).oneOf).toMatchObject([branch('Cat'), branch('Dog')]);
  });
});

describe('references', () => {
  it('keeps a schema that contains itself as a definition', () => {
    const node = { type: 'object', properties: { next: { $ref: '#/$defs/Node' } } };
    expect(read(ref('Node'), { Node: { properties: { next: ref('Node') } } })).toEqual({
      ...node,
      $defs: { Node: node },
    });
  });

  it('gives the definitions to a schema that enters a circle halfway', () => {
    const schemas = { A: { properties: { b: ref('B') } }, B: { properties: { a: ref('A') } } };
    const reader = new SchemaReader({ components: { schemas } });
    reader.read(ref('A'));
    const b = reader.complete(reader.read(ref('B')));
    expect(b.properties?.a).toEqual({ $ref: '#/$defs/A' });
    expect(b.$defs?.A?.properties).toHaveProperty('b');
  });

  it('ends a circle of nothing but references', () => {
    expect(read(ref('A'), { A: ref('B'), B: ref('A') }).$defs).toEqual({ A: {} });
  });

  it('reads each named schema once, however often it is used', () => {
    const levels = Array.from({ length: 40 }, (_, n) => [
      `S${n}`,
      { properties: { a: ref(`S${n + 1}`), b: ref(`S${n + 1}`) } },
    ]);
    expect(read(ref('S0'), Object.fromEntries(levels)).type).toBe('object');
  });

  it.each([
    ['a/b', 'a~1b'],
    ['a b', 'a%20b'],
    ['100%', '100%'],
  ])('finds %s as %s', (name, written) => {
    expect(read(ref(written), { [name]: text })).toEqual(text);
  });

  it.each(['#/nowhere', '#/constructor', 'other.yaml#/A'])('notes that %s dangles', ($ref) => {
    const reader = new SchemaReader({});
    expect(reader.read({ $ref, title: 'Own' })).toEqual({ title: 'Own' });
    expect([...reader.dangling]).toEqual([$ref]);
  });
});
