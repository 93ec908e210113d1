import type { Content } from './Content.ts';

const LONGEST_STEM = 100;

/** Control characters, and those that turn text around so that an ending looks like another. */
const MISLEADING = /[\p{Cc}\p{Surrogate}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const PICTURE_ENDING = /\.(jpe?g|jfif|a?png|gif|webp|avif|heic)$/i;

/** A sender's name for a file, fit to be shown. */
export function tidyName(given: string): string {
  // Browsers send a quotation mark as %22, and escape nothing else that can be typed.
  return given.replaceAll('%22', '"').replace(MISLEADING, '').normalize('NFC').trim();
}

/** The name that an upload is kept under: the sender's, tidied, with an ending that tells the truth. */
export function nameFile(given: string, extensions: Content['extensions']): string {
  const name = tidyName(given);
  const own = extensions.find((extension) => name.toLowerCase().endsWith(`.${extension}`));
  const stem = own ? name.slice(0, -own.length - 1) : name.replace(PICTURE_ENDING, '');
  return `${[...stem].slice(0, LONGEST_STEM).join('') || 'file'}.${own ?? extensions[0]}`;
}
