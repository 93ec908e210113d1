import { toBase64 } from './toBase64.ts';

/**
 * The base64 of `key=value` pairs, sorted by key and joined with `&`. Fields with no value are
 * left out. Anyone can compute it, so it tells which app is calling and proves nothing.
 */
export function sign(fields: Readonly<Record<string, string | undefined>>): string {
  const text = Object.keys(fields)
    .sort()
    .flatMap((key) => (fields[key] ? [`${key}=${fields[key]}`] : []))
    .join('&');
  return toBase64(text);
}
