import type { Runtime } from '../runtime/Runtime.ts';

/**
 * Ends the session on the server and in this browser, unless she would rather keep her unsaved
 * changes. The browser forgets it even if the server cannot be told.
 */
export async function signOut({ site, api, session, leaveGuard }: Runtime): Promise<void> {
  if (!(await leaveGuard.confirm())) return;
  const operation = site.operations[site.profile.session?.signOut ?? ''];
  if (operation) await api.call(operation, {}, { quiet: true }).catch(() => undefined);
  session.end();
}
