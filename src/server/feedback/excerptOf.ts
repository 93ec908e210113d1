const LONGEST = 60;
/** A longer one is cut, since Chinese and Japanese have no spaces. */
const LAST_WORD = /[.,;:]? \w{0,15}$/;
const letters = new Intl.Segmenter();

/** The start of a suggestion, on one line, and not cut inside a word or an emoji. */
export function excerptOf(suggestion: string): string {
  const line = suggestion.replace(/\s+/g, ' ');
  let count = 0;
  for (const { index } of letters.segment(line)) {
    if ((count += 1) <= LONGEST) continue;
    return `${line
      .slice(0, index + 1)
      .replace(LAST_WORD, '')
      .slice(0, index)
      .trimEnd()}…`;
  }
  return line;
}
