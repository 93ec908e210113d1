/** The base64 of a text's UTF-8. `btoa` alone refuses anything beyond Latin-1. */
export function toBase64(text: string): string {
  const bytes = new TextEncoder().encode(text);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}
