import { expect, it } from 'vitest';
import { compileShop, settings, texts } from '../../tests/support/compile/shop.ts';

const compile = (en: string, ja: string) =>
  compileShop({
    'rattan.yaml': { ...settings, languages: ['en', 'ja'] },
    'locales/ja/texts.yaml': texts,
    'locales/en/z.yaml': en,
    'locales/ja/z.yaml': ja,
  });

it.each([
  ['a: A\nb: B', 'a: あ', 'locales/en/z.yaml:2: The text key "b" is missing in ja.'],
  ['', 'a:\n  b: び', 'locales/ja/z.yaml:2: The text key "a.b" is missing in en.'],
  ['a: "{{n}}"', 'a: "{{m}}"', 'locales/en/z.yaml:1: The text "a" has other placeholders in ja.'],
  ['a_one: A\na_other: As', '', 'locales/en/z.yaml:2: The text key "a_other" is missing in ja.'],
  ['a: 5', '', 'locales/en/z.yaml:1: "a" must be text, or a map of texts.'],
  ['- a', '', 'locales/en/z.yaml:1: The file must be a map of texts.'],
  ['shop.open: A', '', 'locales/en/z.yaml:1: The text key "shop.open" is already in texts.yaml.'],
])('refuses %j beside %j', async (en, ja, want) => {
  expect((await compile(en, ja)).problems).toEqual([want]);
});

it.each([
  ['a plural form that one language does not have', 'a_one: A\na_other: As', 'a_other: あ'],
  ['placeholders in another order or format', 'a: "{{x}} {{y, amount}}"', 'a: "{{y}}{{x}}"'],
  ['an engine text reworded in one language', 'ui.save: Keep', ''],
])('accepts %s', async (_, en, ja) => {
  expect((await compile(en, ja)).problems).toEqual([]);
});

it('puts a project’s text over the engine’s', async () => {
  const { site, assets } = (await compile('ui.save: Keep', '')).compiled;
  expect(JSON.parse(assets.get(site.texts.en!)!)).toMatchObject({
    'ui.save': 'Keep',
    'ui.cancel': 'Cancel',
  });
});
