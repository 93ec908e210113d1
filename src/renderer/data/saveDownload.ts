import { stringifyJson } from '../../contract/wire/losslessJson.ts';
import type { Reply } from './createApi.ts';

const RELEASE_AFTER = 60_000;

/** Hands a file to the browser to save. */
export function saveFile(content: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER);
}

/** Saves an answer, under the name that the server gave it if it did. */
export function saveDownload({ data, headers }: Reply, fallbackName: string): void {
  const text = typeof data === 'string' ? data : undefined;
  const content = data instanceof Blob ? data : new Blob([text ?? stringifyJson(data, 2)]);
  saveFile(content, fileNameOf(headers.get('Content-Disposition') ?? '') ?? fallbackName);
}

function fileNameOf(disposition: string): string | undefined {
  const plain = /filename="?([^";]+)/i.exec(disposition)?.[1];
  const encoded = /filename\*=utf-8''([^;]+)/i.exec(disposition)?.[1];
  try {
    return encoded === undefined ? plain : decodeURIComponent(encoded);
  } catch {
    return plain;
  }
}
