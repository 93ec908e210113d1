/** Written alike in every language. So is any code in capitals, such as PV or M100001. */
const NAMES = new Set(
  'Rattan Excel Markdown MyKad WebP WebM kB Ctrl Chrome Chromium Linux Windows macOS'.split(' '),
);

const CODES = [
  /[\w.+-]+@[\w.-]+/,
  // A web address, a route or a page's ID.
  /[\w:.?=&%#@-]*\/[\w:./?=&%#@-]+/,
  /[\w-]+\.(?:csv|xlsx|json|pdf|png|jpe?g|web[pm]|com)\b/,
  // A command, or a client's ID.
  /\brattan[ -][a-z-]+/,
  /HH:mm(?::ss)?|QR Code/,
];
const CODE = new RegExp(CODES.map(({ source }) => source).join('|'), 'g');

export const withoutCodes = (text: string) => text.replace(CODE, ' ');

/** The words in Latin letters that a Chinese or Japanese text has no reason to hold. */
export function englishWords(text: string): string[] {
  return (withoutCodes(text).match(/[A-Za-z\d]{2,}/g) ?? []).filter(
    (word) => /[a-z]/.test(word) && !/\d/.test(word) && !NAMES.has(word),
  );
}
