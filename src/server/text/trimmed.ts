/** An optional text as it is stored: without outer spaces, and null when blank. */
export function trimmed(text: string | null | undefined): string | null {
  return text?.trim() || null;
}

/** The same in a change, where a text that is left out stays as it is. */
export function trimmedIfGiven(text: string | null | undefined): string | null | undefined {
  return text === undefined ? undefined : trimmed(text);
}
