import { Parser } from 'saxen';
import { fromBufferPromise, type Entry } from 'yauzl';
import { MEGABYTE } from '../../../operations/Upload.ts';
import { Unreadable } from '../Sheet.ts';

const MOST_UNZIPPED = 200;

/** Hears one XML part. Tags come without their prefix, which differs between programs. */
export interface PartReader {
  open?: (tag: string, attribute: (name: string) => string | undefined) => void;
  text?: (text: string) => void;
  close?: (tag: string) => void;
}

/** Gives a part to a reader piece by piece, so that it is never held whole. Once for each part. */
export type ReadPart = (name: string, reader: PartReader) => Promise<void>;

/** Opens an archive of XML parts. One that unpacks to more than it declares fails as it is read. */
export async function openParts(bytes: Uint8Array): Promise<ReadPart> {
  const archive = await fromBufferPromise(
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
  );
  const unread = new Map<string, Entry>();
  let size = 0;
  for await (const entry of archive.eachEntry()) {
    unread.set(entry.fileName.toLowerCase(), entry);
    size += entry.uncompressedSize;
    if (size > MOST_UNZIPPED * MEGABYTE)
      throw new Unreadable('errors.unzipsTooLarge', { limit: MOST_UNZIPPED });
  }

  return async (name, reader) => {
    const entry = unread.get(name.toLowerCase());
    if (!entry) throw new Unreadable('errors.notASheet');
    unread.delete(name.toLowerCase());
    const [decoder, parser] = [new TextDecoder(), parserFor(reader)];
    for await (const piece of await archive.openReadStreamPromise(entry))
      parser.write(decoder.decode(piece as Buffer, { stream: true }));
    parser.end();
  };
}

function parserFor(reader: PartReader): Parser {
  return new Parser()
    .on('error', (error) => {
      throw error;
    })
    .on('openTag', (tag, attributes, decode) =>
      reader.open?.(withoutPrefix(tag), (name) => {
        const value = attributes()[name];
        return value && decode(value);
      }),
    )
    .on('text', (raw, decode) => reader.text?.(decode(raw)))
    .on('cdata', (raw) => reader.text?.(raw))
    .on('closeTag', (tag) => reader.close?.(withoutPrefix(tag)));
}

const withoutPrefix = (tag: string): string => tag.slice(tag.indexOf(':') + 1);
