import { describe, expect, test } from 'vitest';
import { englishWords, withoutCodes } from '../support/language/englishWords.ts';
import { CHINESE_OR_JAPANESE, foreignCharacters } from '../support/language/foreignCharacters.ts';
import { Proofreader } from '../support/language/Proofreader.ts';
import { usersTexts } from '../support/language/usersTexts.ts';
import { platformContent } from '../support/server/platformContent.ts';

const { project } = await platformContent();

/** Brands, which keep their spelling. */
const BRAND = /^(bank|eWallet)\./;
/** Short terms are often the same in two languages that write with Han characters. */
const MOST_SHARED = { 'zh-cn': 12, 'zh-tw': 12, ja: 4 };

/** What is wrong with one key's texts, given by language. */
function faultsOf(key: string, versions: Record<string, string | undefined>): string[] {
  return Object.entries(versions).flatMap(([language, whole = '']) => {
    const text = withoutCodes(whole.replace(/\{\{.*?\}\}|\$t\(.*?\)/g, ' '));
    const length = text.match(CHINESE_OR_JAPANESE)?.length ?? 0;
    const isEnglish =
      length === 0 ? englishWords(text).length > 0 : /\b[A-Za-z][a-z]+ [a-z]{2,}/.test(text);
    const isShared = Object.values(versions).filter((other) => other === whole).length > 1;
    return [
      ...foreignCharacters(text, language).map((character) => `has ${character}`),
      ...(language !== 'en' && isEnglish && !BRAND.test(key) ? ['is English'] : []),
      ...(isShared && length > MOST_SHARED[language] ? ['is a copy'] : []),
    ].map((fault) => `${key} in ${language} ${fault}`);
  });
}

test('each text is written in its own language', () => {
  const languages = Object.entries(project.texts);
  const faults = Object.keys(project.texts.en!).flatMap((key) =>
    faultsOf(key, Object.fromEntries(languages.map(([language, all]) => [language, all[key]]))),
  );
  expect(faults).toEqual([]);
});

test.each([
  [{ en: '保存' }, 'in en has 保'],
  [{ 'zh-tw': '钱包' }, 'in zh-tw has 钱'],
  [{ 'zh-cn': '錢包' }, 'in zh-cn has 錢'],
  [{ 'zh-cn': 'ポイント' }, 'in zh-cn has ポ'],
  [{ ja: '订单' }, 'in ja has 订'],
  [{ ja: 'Save' }, 'in ja is English'],
  [{ 'zh-cn': '请 try again' }, 'in zh-cn is English'],
  [{ 'zh-cn': '修改本人姓名', ja: '修改本人姓名' }, 'in ja is a copy'],
])('%j is not', (versions, fault) => {
  expect(faultsOf('key', versions)).toContain(`key ${fault}`);
});

describe('the proofreader of screens', () => {
  const stored = ['Siti Aminah', '陈美玲', 'pending', { names: { en: 'Green tea', ja: '緑茶' } }];
  const readers = Object.fromEntries(
    Object.keys(project.texts).map((language) => [
      language,
      new Proofreader(project, language, usersTexts(stored, language)),
    ]),
  );

  test.each([
    ['en', 'Open menu.noSuchText', 'raw key'],
    ['en', 'pending', 'raw value'],
    ['en', 'Paid by bankTransfer', 'raw value'],
    ['en', 'Hello, undefined', 'leak'],
    ['en', 'NaN points', 'leak'],
    ['en', '{{count}} orders', 'leak'],
    ['en', '2026-03-10T04:00:00.000Z', 'leak'],
    ['en', '陈美玲的订单', 'foreign character'],
    ['en', '緑茶', 'foreign character'],
    ['zh-tw', '我的钱包', 'foreign character'],
    ['zh-cn', 'Siti Aminah 的 wallet', 'English'],
    ['ja', 'Green tea', 'English'],
    ['ja', project.texts['zh-cn']!['ui.cancel']!, 'another language’s text'],
  ])('in %s, finds in "%s": %s', (language, text, kind) => {
    expect(readers[language]!.faultsIn(text)).toEqual([expect.stringMatching(`^${kind} `)]);
  });

  test.each([
    ['en', 'Sent to 陈美玲'],
    ['ja', 'Siti Aminah（M100001）の PV'],
    ['ja', 'Public Bank 514012345678'],
    ['zh-tw', '陈美玲 siti@example.com'],
  ])('in %s, passes "%s"', (language, text) => {
    expect(readers[language]!.faultsIn(text)).toEqual([]);
  });
});
