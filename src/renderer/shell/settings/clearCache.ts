import type { Runtime } from '../../runtime/Runtime.ts';
import { clearStorage } from '../../storage/clearStorage.ts';

const DONE = 'cacheCleared';

/** Drops what this browser has cached, and loads the application anew. She stays signed in. */
export async function clearCache({ leaveGuard, storage }: Runtime): Promise<void> {
  if (!(await leaveGuard.confirm())) return;
  clearStorage(() => localStorage);
  clearStorage(() => sessionStorage);
  storage.session.write(DONE, true);
  location.reload();
}

/** Says that it worked, if that is why the application has just loaded. */
export function reportClearedCache({ storage, toasts, translator }: Runtime): void {
  if (storage.session.read(DONE) !== true) return;
  storage.session.remove(DONE);
  toasts.show('success', translator.t('shell.cacheCleared'));
}
