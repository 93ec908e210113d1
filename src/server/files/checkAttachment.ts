import { Refusal } from '../errors/Refusal.ts';
import { cleanImage, IMAGE_TYPES } from './cleanImage.ts';
import type { Content } from './Content.ts';
import { detectType } from './detectType.ts';

/** Office files that can hold macros are detected as other types, and so are left out. */
const DOCUMENT_TYPES = ['pdf', 'docx', 'xlsx', 'pptx', 'odt', 'ods', 'odp', 'zip', 'mp4', 'webm'];
const TEXT_EXTENSIONS = ['txt', 'csv', 'tsv', 'md', 'json', 'log'] as const;

/** Tab, the line breaks, form feed, DOS's end of file, and the escape of Japanese mail. */
const TEXT_CONTROLS = new Set([0x09, 0x0a, 0x0b, 0x0c, 0x0d, 0x1a, 0x1b]);
const RUNNABLE = /^\s*(#!\s*\/|<(!doctype|!--|html|head|body|script|svg|\?xml|\?php))/i;

/** Takes a document, a video or plain text as it is, and a picture once it has been cleaned. */
export async function checkAttachment(bytes: Buffer): Promise<Content> {
  const type = await detectType(bytes);
  // Signatures are short: a table whose first heading is "GIFT" begins like a GIF.
  const text = type?.ext === 'pdf' ? undefined : startOfText(bytes);
  if (text !== undefined && !RUNNABLE.test(text)) {
    return { bytes, mediaType: 'text/plain', extensions: TEXT_EXTENSIONS };
  }
  if (type && IMAGE_TYPES.includes(type.ext)) return cleanImage(bytes);
  if (type && DOCUMENT_TYPES.includes(type.ext)) {
    return { bytes, mediaType: type.mime, extensions: [type.ext] };
  }
  throw Refusal.of('errors.fileTypeRefused', {}, 'file');
}

/** How a file begins, if all of it is text: in UTF-8, marked UTF-16, or a legacy encoding like GBK. */
function startOfText(bytes: Buffer): string | undefined {
  const mark = bytes.toString('hex', 0, 2);
  const wide = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : undefined;
  const [width, low] = wide ? [2, wide === 'utf-16le' ? 0 : 1] : [1, 0];

  for (let at = 0; at < bytes.length; at += width) {
    const code = (bytes[at + low] ?? 0) + (wide ? (bytes[at + 1 - low] ?? 0) * 256 : 0);
    if (code < 0x20 && !TEXT_CONTROLS.has(code)) return undefined;
  }
  return new TextDecoder(wide).decode(bytes.subarray(0, 1024));
}
