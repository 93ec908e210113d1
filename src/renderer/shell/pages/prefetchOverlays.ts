import { loadChunk } from '../../page/loadChunk.ts';
import { whenIdle } from '../../runtime/whenIdle.ts';
import { whenPageSettles } from './whenPageSettles.ts';

/** Lets the first page paint. */
const PAUSE = 500;

/** Fetches the dialogs' code once the first page is done and the browser is idle. */
export function prefetchOverlays(): () => void {
  let cancel: (() => void) | undefined;
  const fetchAll = (): void =>
    void loadChunk(
      () =>
        Promise.all([
          import('../../overlay/Question.tsx'),
          import('../../overlay/BlocksDialog.tsx'),
        ]),
      // Whatever needs them later reports the failure.
    ).catch(() => undefined);

  const stop = whenPageSettles(() => (cancel = whenIdle(fetchAll, PAUSE)));
  return () => {
    stop();
    cancel?.();
  };
}
