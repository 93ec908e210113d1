import type { Answer, Api } from './Api.ts';

/** Uploads as a browser does. */
export async function upload(
  caller: Api,
  path: string,
  content: string | Uint8Array,
  name = 'upload',
): Promise<Answer<'uploadFile'>> {
  const body = new FormData();
  body.append('file', new Blob([content as string]), name);
  const response = await caller.fetch(path, { method: 'POST', body });
  return { ...((await response.json()) as Answer<'uploadFile'>), status: response.status };
}
