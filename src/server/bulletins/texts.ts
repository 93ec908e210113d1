import assert from 'node:assert';
import type { Model } from '../operations/Handler.ts';

/** Each with the text key of its name, in the order in which one stands in for a missing one. */
const LANGUAGES = {
  en: 'languages.en',
  'zh-cn': 'languages.zhCn',
  'zh-tw': 'languages.zhTw',
  ja: 'languages.ja',
} as const;

type Language = keyof typeof LANGUAGES;
export type Texts = Partial<Record<Language, { title: string; body: string }>>;

const languages = Object.keys(LANGUAGES) as Language[];

/** What a reader gets: her own language, else its other script, else the first that there is. */
export function textFor(texts: Texts, wanted: string): Model<'ShownBulletinText'> {
  const written = languages.filter((one) => texts[one]);
  const chosen =
    written.find((one) => one === wanted) ??
    written.find((one) => one.split('-')[0] === wanted.split('-')[0]) ??
    written[0];
  const text = chosen && texts[chosen];
  assert(text, 'a bulletin is written in at least one language');
  return { ...text, isFallback: chosen !== wanted };
}

/** The text keys of the languages that a bulletin is written in. */
export function languageNamesOf(texts: Texts): string[] {
  return languages.filter((one) => texts[one]).map((one) => LANGUAGES[one]);
}

/** Texts as they are stored: trimmed, and without the languages that were left blank. */
export function tidyTexts(typed: Model<'BulletinFields'>['texts'] = {}): Texts {
  const texts: Texts = {};
  for (const language of languages) {
    const { title = '', body = '' } = typed[language] ?? {};
    if (title.trim()) texts[language] = { title: title.trim(), body: body.trim() };
  }
  return texts;
}
