/** An optional text as it is stored: without outer spaces, and null when blank. */
export function trimmed(text: string | null | undefined): string | null {
  return text?.trim() || null;
}
