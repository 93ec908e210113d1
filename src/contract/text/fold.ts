/** A text as searches compare it: without regard to case or to the width of its characters. */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}
