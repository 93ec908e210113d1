import { expect, it } from 'vitest';
import { locateFile } from './locateFile.ts';

const HERE = 'http://localhost:3000';

it.each([
  ['', '/file/private/7', 'with the session: /file/private/7'],
  ['', `${HERE}/file/private/7?w=1`, 'with the session: /file/private/7'],
  ['/api', '/api/file/private/7', 'with the session: /file/private/7'],
  ['', '/file/public/7', `${HERE}/file/public/7`],
  ['https://api.example.com/v1', '/pictures/7', 'https://api.example.com/pictures/7'],
  ['', '/file/private/../../admin', `${HERE}/admin`],
  ['', '/file/private/%2e%2e/7', `${HERE}/file/7`],
  ['', '//example.com/file/private/7', 'http://example.com/file/private/7'],
  ['', 'data:image/png;base64,AA', 'data:image/png;base64,AA'],
  ['', 'data:text/html,hi', undefined],
  ['', ' JavaScript:void 0', undefined],
  ['', 'http://', undefined],
])('under the base "%s", finds %s', (baseUrl, url, want) => {
  const file = locateFile(url, { baseUrl, privateFiles: '/file/private/' });
  expect(file?.isPrivate ? `with the session: ${file.operation.path}` : file?.href).toBe(want);
});
