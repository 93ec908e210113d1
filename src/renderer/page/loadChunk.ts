import { asChunkError, ChunkError } from './ChunkError.ts';

export const SCRIPT_TIMEOUT = 120_000;

/** Runs a dynamic import with a time limit. If its files do not arrive, throws a `ChunkError`. */
export async function loadChunk<Loaded>(load: () => Promise<Loaded>): Promise<Loaded> {
  // One listener serves every import: adding it again does nothing.
  document.addEventListener('error', markFailedStyle, true);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tooLate = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new ChunkError('script')), SCRIPT_TIMEOUT);
  });

  try {
    const [loaded] = await Promise.race([Promise.all([load(), ...restoreStyles()]), tooLate]);
    return loaded;
  } catch (error) {
    throw asChunkError(error) ?? error;
  } finally {
    clearTimeout(timer);
  }
}

function markFailedStyle({ target }: Event): void {
  const isStyle = target instanceof HTMLLinkElement && target.rel === 'stylesheet';
  if (isStyle && target.href.startsWith(`${location.origin}/`)) target.dataset.failed = '';
}

/** Vite asks for each style sheet only once, so a second import would succeed with no styles. */
function restoreStyles(): Promise<unknown>[] {
  return [...document.querySelectorAll<HTMLLinkElement>('link[data-failed]')].map(
    (failed) =>
      new Promise((resolve, reject) => {
        const link = Object.assign(document.createElement('link'), {
          rel: 'stylesheet',
          href: failed.href,
          onload: resolve,
          onerror: () => reject(new ChunkError('style')),
        });
        failed.replaceWith(link);
      }),
  );
}
