const LONGEST = 60;
const letters = new Intl.Segmenter();

/** The start of a suggestion, on one line, and never cut inside a letter or an emoji. */
export function excerptOf(suggestion: string): string {
  const line = suggestion.replace(/\s+/g, ' ');
  let count = 0;
  for (const { index } of letters.segment(line)) {
    if ((count += 1) > LONGEST) return `${line.slice(0, index).trimEnd()}…`;
  }
  return line;
}
