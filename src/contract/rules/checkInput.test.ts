import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createValidator } from '../../../generators/validators/createValidator.ts';
import { ExpressionError } from '../expression/ExpressionError.ts';
import type { Schema } from '../schema.ts';
import { checkInput } from './checkInput.ts';
import type { Subject } from './Subject.ts';

const record = (properties: Record<string, Schema>, more: Schema = {}): Schema => ({
  type: 'object',
  properties,
  ...more,
});

/** Gives a function that judges an input, and lists each issue as `path: message`. */
function judge(schema: Schema, more: Partial<Subject> = {}) {
  const validate = createValidator(schema, 'input');
  return (input: unknown) => {
    const verdict = checkInput({ schema, scope: {}, ...more }, validate, input);
    const said = verdict.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
    return { ...verdict, said };
  };
}

describe('keywords', () => {
  const check = judge(
    record(
      {
        id: { type: 'integer', readOnly: true },
        name: { type: 'string', minLength: 2 },
        note: { type: 'string', nullable: true },
        age: { type: 'integer', minimum: 18, 'x-messages': { minimum: 'tooYoung' } },
        price: { type: 'number', format: 'amount' },
        'a/b': { type: 'array', items: { type: 'string', enum: ['x'] } },
      },
      { required: ['id', 'name'], additionalProperties: false },
    ),
  );

  it.each([
    [{ name: 'Mei', note: null, price: 138448154.7 }, []],
    [{}, ['name: validation.required']],
    [{ name: '' }, ['name: validation.required']],
    [{ name: null }, ['name: validation.required']],
    [{ name: 'Mei', age: null }, ['age: validation.type.integer']],
    [{ name: 'Mei', 'a/b': [''] }, ['a/b.0: validation.required']],
    [{ name: 'M', age: 17 }, ['name: validation.minLength', 'age: tooYoung']],
    [{ name: 'Mei', age: '20' }, ['age: validation.type.integer']],
    [{ name: 'Mei', price: 1.005 }, ['price: validation.format.amount']],
    [{ name: 'Mei', 'a/b': ['x', 'y'] }, ['a/b.1: validation.enum']],
    [{ name: 'Mei', constructor: 1 }, ['constructor: validation.unknownField']],
    [[], [': validation.type.object']],
  ])('%j', (input, want) => {
    expect(check(input).said).toEqual(want);
  });

  it('hands the limit to the message', () => {
    expect(check({ name: 'M' }).issues[0]?.values).toEqual({ limit: 2 });
  });

  it('tests multipleOf in exact decimals', () => {
    const step = judge({ type: 'number', multipleOf: 0.05 });
    fc.assert(
      fc.property(fc.bigInt({ min: -(10n ** 12n), max: 10n ** 12n }), (cents) => {
        const want = cents % 5n === 0n ? [] : [': validation.multipleOf'];
        expect(step(Number(`${cents}e-2`)).said).toEqual(want);
      }),
      { seed: 16, numRuns: 300 },
    );
  });

  it('reaches the values of a map', () => {
    const map = judge(
      record(
        { own: { type: 'number' } },
        { additionalProperties: { type: 'number', multipleOf: 10 } },
      ),
    );
    expect(map({ own: 1, a: 20, b: 25 }).said).toEqual(['b: validation.multipleOf']);
  });
});

describe('x-hide and x-required', () => {
  const check = judge(
    record(
      {
        floor: { type: 'integer', 'x-hide': 'empty(form.street)' },
        street: { type: 'string', minLength: 3, 'x-hide': '!form.deliver' },
        deliver: { type: 'boolean' },
        reason: { type: 'string', 'x-required': 'form.floor > 10' },
      },
      { required: ['street'] },
    ),
  );

  it.each([
    [{ deliver: false }, []],
    [{ deliver: true }, ['street: validation.required']],
    [{ deliver: true, street: 'Jalan', floor: 10 }, []],
    [{ deliver: true, street: 'Jalan', floor: 11, reason: ' ' }, ['reason: validation.required']],
    [{ deliver: true, street: 'Jalan', floor: true }, ['floor: validation.type.integer']],
  ])('%j', (input, want) => {
    expect(check(input).said).toEqual(want);
  });

  it('drops a hidden field unchecked, and those that hang on it', () => {
    const input = Object.freeze({ deliver: false, street: 'x', floor: 11 });
    expect(check(input)).toMatchObject({ said: [], hidden: new Set(['["floor"]', '["street"]']) });
    expect(check(input).value).toEqual({ deliver: false });
  });

  it('judges each row by its own values', () => {
    const items = record({ gift: { type: 'boolean' }, card: { 'x-hide': '!parent.gift' } });
    const rows = judge({ type: 'array', items });
    expect(rows([{ gift: true, card: 'a' }, { card: 'b' }]).value).toEqual([
      { gift: true, card: 'a' },
      {},
    ]);
  });

  it('keeps one of two fields that exclude each other, when both come', () => {
    const items = record({
      phone: { 'x-hide': '!empty(parent.email)' },
      email: { 'x-hide': '!empty(parent.phone)' },
    });
    const both = Array.from({ length: 200 }, () => ({ phone: '1', email: 'a' }));
    expect(judge({ type: 'array', items })(both).value).toEqual(both.map(() => ({ email: 'a' })));
  });

  it('reports a field that hides itself', () => {
    expect(() => judge(record({ a: { 'x-hide': '!empty(form.a)' } }))({ a: 1 })).toThrow('circle');
  });

  it('blames a value of the wrong type, not the condition that trips over it', () => {
    const typed = judge(
      record({ count: { type: 'integer' }, more: { 'x-hide': 'form.count < 2' } }),
    );
    expect(typed({ count: [] }).said).toEqual(['count: validation.type.integer']);
  });
});

describe('x-rules', () => {
  const schema = record(
    {
      total: {
        type: 'number',
        'x-rules': [
          { rule: 'value >= terms.least', message: 'tooLittle', values: { least: 'terms.least' } },
          { rule: 'value / form.parts >= 5', message: 'tooThin' },
        ],
      },
      parts: { type: 'integer', 'x-rules': [{ rule: 'value > 0', message: 'noParts' }] },
      from: { type: 'string' },
      to: { type: 'string', nullable: true },
    },
    { 'x-rules': [{ rule: 'value.from <= value.to', message: 'order', field: 'to' }] },
  );
  const check = judge(schema, { scope: { terms: { least: 10 } } });

  it.each([
    [{ total: 10, parts: 2 }, []],
    [{ total: 10, parts: 3 }, ['total: tooThin']],
    [{ total: 0, parts: 3 }, ['total: tooLittle']],
    [{ total: 10, from: '2026-02-01', to: null }, []],
    [{ from: '2026-02-01', to: '2026-01-31' }, ['to: order']],
    [{ total: 'ten' }, ['total: validation.type.number']],
    [{ total: 10, parts: 0 }, ['parts: noParts']],
  ])('%j', (input, want) => {
    expect(check(input).said).toEqual(want);
  });

  it('works out the values of the message', () => {
    expect(check({ total: 9.99 }).issues[0]?.values).toEqual({ least: 10 });
  });

  it('never lets an input pass for want of a term', () => {
    const lacking = () => judge(schema, { scope: { terms: {} } })({ total: 1 });
    expect(lacking).toThrow(ExpressionError);
    expect(lacking).toThrow('total (x-rules): a value that is needed is missing from terms');
  });

  const ruled = (rule: string): Schema => ({ 'x-rules': [{ rule, message: 'broken' }] });

  it.each<Schema>([
    ruled('!terms.isFrozen'),
    ruled("terms.status != 'frozen'"),
    ruled('terms.owner.id != value'),
    ruled('!includes(terms.barred, value)'),
    ruled('len(terms.debts) == 0'),
    ruled('form.other + value <= terms.most'),
    { 'x-hide': '!terms.needsCode' },
  ])('takes no missing term for an answer: %j', (a) => {
    for (const terms of [{ owner: {} }, undefined]) {
      expect(() => judge(record({ a }), { scope: { terms } })({ a: 1 })).toThrow('from terms');
    }
  });

  it('does not waive a field for want of a term', () => {
    const waivable = judge(record({ a: { 'x-required': 'terms.needsA' } }), {
      scope: { terms: {} },
    });
    expect(() => waivable({})).toThrow('from terms');
  });

  it.each([
    'value <= (terms.most ?? 1)',
    'empty(terms.most) || value <= terms.most',
    'terms.kind == 1 || value <= terms.most',
    'terms.sponsor.id != value',
  ])('lets a rule allow for a term that is left out, or null: %s', (rule) => {
    const scope = { terms: { kind: 1, sponsor: null } };
    expect(judge(record({ a: ruled(rule) }), { scope })({ a: 1 }).said).toEqual([]);
  });

  it('gives a verdict on any JSON at all', () => {
    const inputs = fc.dictionary(
      fc.constantFrom('total', 'parts', 'from', 'to'),
      fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -1, max: 20 })),
    );
    fc.assert(
      fc.property(inputs, (input) => {
        const isTooLittle = typeof input.total === 'number' && input.total < 10;
        expect(check(input).said.includes('total: tooLittle')).toBe(isTooLittle);
      }),
      { seed: 17, numRuns: 500 },
    );
  });
});

describe('oneOf', () => {
  const bank = record(
    { kind: { const: 'bank' }, number: { type: 'string', minLength: 8 } },
    { required: ['kind', 'number'] },
  );
  const cash = record(
    { kind: { const: 'cash' }, notes: { type: 'integer', multipleOf: 10 } },
    { required: ['kind', 'notes'] },
  );
  const schema = record({ ways: { type: 'array', items: { oneOf: [bank, cash] } } });

  it.each([
    [[{ kind: 'cash', notes: 20 }], []],
    [[{ kind: 'cash' }], ['ways.0.notes: validation.required']],
    [[{ kind: 'cash', notes: 25 }], ['ways.0.notes: validation.multipleOf']],
    [[{ number: '12345678' }], ['ways.0.kind: validation.required']],
    [
      [{ kind: 'bank', number: '1' }, { kind: 'cash' }],
      ['ways.0.number: validation.minLength', 'ways.1.notes: validation.required'],
    ],
  ])('speaks only of the branch that was meant: %j', (ways, want) => {
    expect(judge(schema)({ ways }).said).toEqual(want);
  });

  it('follows the branch that a person chose', () => {
    const { said } = judge(schema, { chosenBranch: () => 1 })({ ways: [{}] });
    expect(said).toEqual(['ways.0.kind: validation.required', 'ways.0.notes: validation.required']);
  });
});
