import { fileTypeFromBuffer, type FileTypeResult } from 'file-type';

/** What a file's bytes say it is. Its name and its declared type have no say. */
export function detectType(bytes: Uint8Array): Promise<FileTypeResult | undefined> {
  // The detector throws where a file ends in the middle of what it began as.
  return fileTypeFromBuffer(bytes).catch(() => undefined);
}
