import type { Runtime } from '../runtime/Runtime.ts';

/**
 * Ends the session on the server and in this browser, unless she would rather keep her unsaved
 * changes. The browser forgets it even if the server cannot be told.
 */
export async function signOut(runtime: Runtime): Promise<void> {
  const { site, api, session, credentials, leaveGuard } = runtime;
  if (!(await leaveGuard.confirm())) return;
  const operation = site.operations[site.profile.session?.signOut ?? ''];
  if (operation) await api.call(operation, {}, { quiet: true }).catch(() => undefined);
  session.end();
  credentials?.onSignedOut?.('chosen');
}
