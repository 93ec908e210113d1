import { expect, test } from 'vitest';
import { confineStyles } from './confineStyles.ts';

const INSIDE = ':is(.rattan,html body .rattan *):where(:not(.rt-foreign *))';

test.each([
  ['a, .b > c {}', `a${INSIDE}, .b > c${INSIDE} {}`],
  [':is(a, b)::after {}', `:is(a, b)${INSIDE}::after {}`],
  ['.pi:before {}', `.pi${INSIDE}:before {}`],
  ['@media print { a {} }', `@media print { a${INSIDE} {} }`],
  ['a { @media print { & > b {} } }', `a${INSIDE} { @media print { & > b {} } }`],
  ['@keyframes spin { to {} }', '@keyframes rt-spin { to {} }'],
  ['@keyframes spin {} a { animation: spin 2s }', 'animation: rt-spin 2s'],
  ['a { margin: -0.5rem 2rem }', 'margin: calc(-0.5 * var(--rt-rem)) calc(2 * var(--rt-rem))'],
])('confines %s', (given, want) => {
  expect(confineStyles(given)).toContain(want);
});

test('puts borrowed rules after the reset and before our own, with no layer and no weight', () => {
  const sheet = confineStyles('.own {}', '@layer theirs { .a .b::before {} }');
  expect(sheet).toMatch(/all: revert.*:where\(\.a \.b\):is.*::before.*\.own/s);
  expect(sheet).not.toContain('@layer');
});
