export interface SampleFile {
  content: string | Uint8Array<ArrayBuffer>;
  mediaType: string;
  name: string;
}

const bytesOf = (base64: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

const PIXEL = bytesOf(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
);
const EMPTY_ZIP = bytesOf('UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==');

const KINDS: [RegExp, string, SampleFile['content']][] = [
  [/svg/, 'svg', '<svg xmlns="http://www.w3.org/2000/svg" style="background:#0f766e"/>'],
  [/^image\//, 'png', PIXEL],
  [/csv/, 'csv', 'id,name\r\n1,Amber Harbour\r\n2,Brisk Meadow\r\n'],
  [/zip/, 'zip', EMPTY_ZIP],
  [/json/, 'json', '{}'],
  [/[/+]xml\b/, 'xml', '<?xml version="1.0"?><sample/>'],
  [/html/, 'html', '<!doctype html><title>Sample</title>'],
];

/** A small download. For a format that is not known here, it holds a line of text. */
export function sampleFile(declared = 'application/octet-stream'): SampleFile {
  const [, extension = 'txt', content = 'A sample file from the mocks.\n'] =
    KINDS.find(([pattern]) => pattern.test(declared)) ?? [];
  const concrete = extension === 'png' ? 'image/png' : 'application/octet-stream';
  return {
    content,
    mediaType: declared.includes('*') ? concrete : declared,
    name: `sample.${extension}`,
  };
}
