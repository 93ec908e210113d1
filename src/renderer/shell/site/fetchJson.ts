import { SCRIPT_TIMEOUT } from '../../page/loadChunk.ts';

/** Fetches one of the site's own files. The compiler wrote it, so its shape is taken on trust. */
export async function fetchJson<Shape>(url: URL, cache?: RequestCache): Promise<Shape> {
  const answer = await fetch(url, { cache, signal: AbortSignal.timeout(SCRIPT_TIMEOUT) });
  if (!answer.ok) throw new Error(`${url.pathname} answered with status ${answer.status}.`);
  return (await answer.json()) as Shape;
}
