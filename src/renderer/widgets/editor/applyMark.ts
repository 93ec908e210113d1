/** Text, and the part of it that is selected. */
export interface Selection {
  text: string;
  start: number;
  end: number;
}

/** Markdown's signs: around some words, or at the start of each line. */
export type Mark = { before: string; after: string } | { line: string };

/** Marks the selection, or takes the mark off if it has it already. */
export function applyMark({ text, start, end }: Selection, mark: Mark): Selection {
  if ('line' in mark) {
    const from = text.slice(0, start).lastIndexOf('\n') + 1;
    const lines = text.slice(from, end).split('\n');
    const isMarked = lines.every((line) => line.startsWith(mark.line));
    const changed = lines
      .map((line) => (isMarked ? line.slice(mark.line.length) : mark.line + line))
      .join('\n');
    const last = from + changed.length;
    return {
      text: text.slice(0, from) + changed + text.slice(end),
      start: start === end ? last : from,
      end: last,
    };
  }

  // A sign beside a space does not count as one, and a double click often selects a space too.
  const words = text.slice(start, end).trim();
  const from = words === '' ? start : text.indexOf(words, start);
  const [head, tail] = [text.slice(0, from), text.slice(from + words.length)];
  const { before, after } = mark;
  const isMarked = head.endsWith(before) && tail.startsWith(after);
  const newHead = isMarked ? head.slice(0, -before.length) : head + before;
  const newTail = isMarked ? tail.slice(after.length) : after + tail;
  return {
    text: newHead + words + newTail,
    start: newHead.length,
    end: newHead.length + words.length,
  };
}
