import { loadChunk } from '../../page/loadChunk.ts';
import { whenPageSettles } from './whenPageSettles.ts';

/** Lets the first page paint, and stands in for an idle callback where there is none. */
const PAUSE = 500;

/** Fetches the dialogs' code once the first page is done and the browser is idle. */
export function prefetchOverlays(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const fetchAll = (): void =>
    void loadChunk(
      () =>
        Promise.all([
          import('../../overlay/Question.tsx'),
          import('../../overlay/BlocksDialog.tsx'),
        ]),
      // Whatever needs them later reports the failure.
    ).catch(() => undefined);
  const whenIdle = (): unknown =>
    'requestIdleCallback' in globalThis ? requestIdleCallback(fetchAll) : fetchAll();

  const stop = whenPageSettles(() => (timer = setTimeout(whenIdle, PAUSE)));
  return () => {
    stop();
    clearTimeout(timer);
  };
}
