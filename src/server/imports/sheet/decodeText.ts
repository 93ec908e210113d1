import { isUtf8 } from 'node:buffer';

export interface Reading {
  text: string;
  /** Named only where it is a guess. */
  encoding?: string;
  /** Whether the bytes look like this encoding by themselves, with no header to tell. */
  isLikely: boolean;
}

/** The ways in which a text file can be read, the likeliest first. There is one if it is Unicode. */
export function decodeText(bytes: Uint8Array): Reading[] {
  const unicode = utf16Of(bytes) ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  if (unicode) return decode(bytes, unicode).map((text) => ({ text, isLikely: true }));

  const latin = Buffer.from(bytes).toString('latin1');
  const likely: Record<string, boolean> = {
    GB18030: looksSimplified(latin),
    'Windows-1252': looksWestern(latin),
    Big5: false,
    Shift_JIS: false,
  };
  return Object.entries(likely).flatMap(([encoding, isLikely]) =>
    decode(bytes, encoding).map((text) => ({ text, encoding, isLikely })),
  );
}

function decode(bytes: Uint8Array, encoding: string): string[] {
  try {
    // Without `stream`, Node 20 reads Windows-1252 as Latin-1, and loses its quotes and dashes.
    const decoder = new TextDecoder(encoding, { fatal: true });
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    return [text.replace(/^\uFEFF+/, '')];
  } catch {
    return [];
  }
}

/** By its byte order mark, or else by which half of its commas and digits is zero. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 2000);
  const zerosAt = (half: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === half).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (even + odd <= start.length / 8) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Nearly all everyday simplified Chinese is in the rows of GB 2312. Big5 and Shift JIS are not. */
function looksSimplified(latin: string): boolean {
  const pairs = latin.match(/[\x80-\xff][^]/g) ?? [];
  const everyday = pairs.filter((pair) => /[\xa1-\xa3\xb0-\xf7][\xa1-\xfe]/.test(pair));
  return everyday.length >= 0.9 * pairs.length;
}

/** An accented letter or a curled quote stands alone among plain letters. A Chinese name does not. */
function looksWestern(latin: string): boolean {
  const runs = latin.match(/[\x80-\xff]+/g) ?? [];
  return runs.filter(({ length }) => length === 1).length >= 0.8 * runs.length;
}
