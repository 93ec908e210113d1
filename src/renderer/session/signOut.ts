import type { Runtime } from '../runtime/Runtime.ts';

/** Ends the session on the server and in this browser. The second happens even if the first fails. */
export async function signOut({ site, api, session }: Runtime): Promise<void> {
  const operation = site.operations[site.profile.session?.signOut ?? ''];
  if (operation) await api.call(operation, {}, { quiet: true }).catch(() => undefined);
  session.end();
}
