import { expect, it } from 'vitest';
import { matchLanguage } from './matchLanguage.ts';

it.each([
  ['en', 'en'],
  ['en-GB', 'en'],
  [' JA_jp ', 'ja'],
  ['zh', 'zh-cn'],
  ['zh-SG', 'zh-cn'],
  ['zh-Hans-TW', 'zh-cn'],
  ['zh-TW', 'zh-tw'],
  ['zh-HK', 'zh-tw'],
  ['zh-Hant', 'zh-tw'],
  ['ms-MY', undefined],
  ['*', undefined],
  ['', undefined],
  ['../en', undefined],
])('serves %j with %s', (tag, want) => {
  expect(matchLanguage(tag, ['zh-cn', 'zh-tw', 'en', 'ja'])).toBe(want);
});
