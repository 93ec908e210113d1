import type { Readable } from 'node:stream';

export interface DownloadParts {
  /** The file's name, with its extension. Any text will do. */
  name: string;
  mediaType: string;
  /** A stream that fails breaks the connection, so a short file is never taken for a whole one. */
  content: string | Readable;
  /** In bytes, where it is known beforehand. */
  size?: number;
  /** Gives a part in place of `content`. An iPhone plays a video only if it can ask for parts. */
  part?: (start: number, end: number) => Readable;
  /** A browser may show it rather than save it. */
  isInline?: boolean;
  /** Anyone may read it and it never changes, so caches may keep it. */
  isPublic?: boolean;
}

/** What a handler gives for an operation whose answer is a file. */
export class Download {
  readonly parts: DownloadParts;

  constructor(parts: DownloadParts) {
    this.parts = parts;
  }
}
