/** A text that an administrator wrote, by language. */
export type Names = Readonly<Record<string, string>>;

/** The text in a language, or else in simplified Chinese, or else in any. */
export function inLanguage(names: Names, language: string): string {
  return names[language] || names['zh-cn'] || (Object.values(names).find(Boolean) ?? '');
}
