// JSON.parse rounds a 64-bit ID, and saving the record would then change it. These two keep
// integers beyond 2^53 as bigints, by passing them through JSON as specially marked strings.

const MARK = `bigint-${Math.random().toString(36).slice(2)}:`;
const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, 'g');
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

export function parseJson(text: string): unknown {
  // Parsed as it is first, as marking could turn malformed text into JSON.
  const plain: unknown = JSON.parse(text);
  if (!/\d{16}/.test(text)) return plain;
  const marked = text.replace(STRING_OR_NUMBER, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${MARK}${token}"` : token,
  );
  return JSON.parse(marked, (_key, value: unknown) =>
    typeof value === 'string' && value.startsWith(MARK) ? BigInt(value.slice(MARK.length)) : value,
  );
}

export function stringifyJson(value: unknown, indent?: number): string {
  const mark = (_key: string, item: unknown): unknown =>
    typeof item === 'bigint' ? MARK + String(item) : item;
  return JSON.stringify(value ?? null, mark, indent).replace(MARKED, '$1');
}

/** A text as it is, and anything else as JSON. */
export function toText(value: unknown): string {
  return typeof value === 'string' ? value : stringifyJson(value);
}
