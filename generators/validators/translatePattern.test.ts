import { expect, it } from 'vitest';
import { translatePattern } from './translatePattern.ts';

it.each([
  [String.raw`\A\d+\z`, '12', '12a'],
  [String.raw`\Aab\Z`, 'ab', 'cab'],
  [String.raw`^[\w-/]+$`, 'a-b/c', 'a.b'],
  [String.raw`^[.-\w]+$`, 'a-b.c', 'a/b'],
  [String.raw`^a\-b\_c\@d\:$`, 'a-b_c@d:', 'ab'],
  [String.raw`^(?P<year>\d{4})$`, '2026', '26'],
  [String.raw`^\\A\z`, String.raw`\A`, 'A'],
  [String.raw`^\p{L}+$`, '提现', '12'],
])('makes %s accept %j and refuse %j', (pattern, good, bad) => {
  const expression = new RegExp(translatePattern(pattern)!, 'u');
  expect([expression.test(good), expression.test(bad)]).toEqual([true, false]);
});

it('leaves a JavaScript pattern as it is', () => {
  expect(translatePattern(String.raw`^[a-z\-]\.\d$`)).toBe(String.raw`^[a-z\-]\.\d$`);
});

it.each(['(?i)abc', 'a++', '(', String.raw`\p{Alnum}`])('gives up on %s', (pattern) => {
  expect(translatePattern(pattern)).toBeUndefined();
});
