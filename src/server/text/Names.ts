/** A text that an administrator wrote, by language. */
export type Names = Readonly<Record<string, string>>;

/** The text in a language, or else in simplified Chinese, or else in any. */
export function inLanguage(names: Names, language: string): string {
  return names[language] || names['zh-cn'] || (Object.values(names).find(Boolean) ?? '');
}

/** The languages that an administrator's texts are asked for in. */
export const LANGUAGES = ['zh-cn', 'zh-tw', 'en', 'ja'] as const;

export function inEachLanguage<Value>(
  valueIn: (language: string) => Value,
): Record<(typeof LANGUAGES)[number], Value> {
  return {
    'zh-cn': valueIn('zh-cn'),
    'zh-tw': valueIn('zh-tw'),
    en: valueIn('en'),
    ja: valueIn('ja'),
  };
}
