import { expect, it } from 'vitest';
import { evaluate } from './evaluate.ts';

const scope = {
  none: null,
  items: [{ id: 1, name: 'Tea', price: 0.1 }, { id: 2, name: 'Rice', price: 0.2 }, { id: 3 }],
};

it.each([
  ["empty(' ')", true],
  ['empty([])', true],
  ['empty(0)', false],
  ['len(items)', 3],
  ["len('茶🍵')", 2],
  ['len(none)', 0],
  ['includes([0.3], 0.1 + 0.2)', true],
  ["includes([1], '1')", false],
  ["includes('green tea', 'tea')", true],
  ["includes('null', none)", false],
  ['includes(none, 1)', false],
  ["compact('（０１２）－３４５ ab')", '012345AB'],
  ['compact(none)', null],
  ["matches('A12', '^[A-Z][0-9]+$')", true],
  ["matches('A12x', '^[A-Z][0-9]+$')", false],
  ["matches(none, '.*')", null],
  ["pick(items, 'id', 2).name", 'Rice'],
  ["pick(items, 'id', 9)", null],
  ["pick(items, 'name', none)", null],
  ["pluck(items, 'name')", ['Tea', 'Rice', null]],
  ["join(pluck(items, 'name'), ', ')", 'Tea, Rice'],
  ["join([1.5, '', 0], '/')", '1.5/0'],
  ["sum(items, 'price')", 0.3],
  ['sum([0.1, 0.7])', 0.8],
  ['sum(none)', 0],
  ['min(3, -1, 2)', -1],
  ['max(3, -1, 4)', 4],
  ['min(1, none)', null],
  ['abs(-1.5)', 1.5],
  ['abs(none)', null],
  ['round(1.005, 2)', 1.01],
  ['round(-2.5)', -3],
  ['cut(-1.999, 2)', -1.99],
  ['cut(1.9)', 1],
  ['percent(0.99, 50)', 0.49],
  ['percent(none, 2)', null],
])('%s', (expression, want) => {
  expect(evaluate(expression, scope)).toEqual(want);
});

it.each([
  ['len(5)', 'expected a list but got a number'],
  ["sum(items, 'name')", 'expected a number but got text'],
  ["join(items, ',')", 'expected text but got a record'],
  ['pluck(items, 1)', 'expected text but got a number'],
  ['round(1, 0.5)', 'decimal places'],
  ['round(1, -1)', 'decimal places'],
  ['cut(1, 1000000)', 'decimal places'],
])('refuses %s', (expression, reason) => {
  expect(() => evaluate(expression, scope)).toThrow(reason);
});
