/** Texts by language as they are stored: trimmed, and without the blank ones. */
export function storedNames(names: Partial<Record<string, string>> = {}): string {
  const entries = Object.entries(names).map(([language, text = '']) => [language, text.trim()]);
  return JSON.stringify(Object.fromEntries(entries.filter(([, text]) => text)));
}
