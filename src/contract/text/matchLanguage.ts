/** Chinese is told apart by script, so Hong Kong reads `zh-tw` and Singapore `zh-cn`. */
function writingOf(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script ?? ''}`;
  } catch {
    return undefined;
  }
}

/** The offered language that best serves a tag such as `en-GB` or `zh-Hant`, if any does. */
export function matchLanguage(tag: string, offered: readonly string[]): string | undefined {
  const wanted = tag.trim().toLowerCase().replaceAll('_', '-');
  if (offered.includes(wanted)) return wanted;
  const writing = writingOf(wanted);
  return writing === undefined ? undefined : offered.find((known) => writingOf(known) === writing);
}
