/**
 * Turns what a Chinese or Japanese keyboard types for digits, letters and signs into ASCII.
 * Unlike NFKC it leaves `²` and `①` alone, which are not the digits that they resemble.
 */
export function toHalfWidth(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/。/g, '.')
    .replace(/[−ー]/g, '-')
    .replace(/\s/g, ' ');
}
