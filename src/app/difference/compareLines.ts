import { structuredPatch } from 'diff';

export interface Line {
  /** A `gap` stands for lines that are the same on both sides and far from any change. */
  kind: 'same' | 'added' | 'removed' | 'gap';
  text: string;
  before?: number;
  after?: number;
}

/** Comparing takes the square of the number of changes, so past this all lines count as changed. */
const MOST_CHANGES = 2000;

/** The lines that differ between two texts, each with a few around it. */
export function compareLines(before: string, after: string): Line[] {
  const options = { context: 3, maxEditLength: MOST_CHANGES };
  const marked = (sign: string, text: string): string[] =>
    text.split('\n').map((line) => sign + line);
  const hunks = structuredPatch('', '', before, after, '', '', options)?.hunks ?? [
    { oldStart: 1, newStart: 1, lines: [...marked('-', before), ...marked('+', after)] },
  ];

  return hunks.flatMap(({ oldStart, newStart, lines }, index) => {
    let [old, now] = [oldStart, newStart];
    const own = lines.flatMap((line): Line | [] => {
      const text = line.slice(1);
      if (line.startsWith('+')) return { kind: 'added', text, after: now++ };
      if (line.startsWith('-')) return { kind: 'removed', text, before: old++ };
      return line.startsWith(' ') ? { kind: 'same', text, before: old++, after: now++ } : [];
    });
    return index === 0 ? own : [{ kind: 'gap', text: '⋯' }, ...own];
  });
}
