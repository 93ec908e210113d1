import type { Runtime } from '../runtime/Runtime.ts';

/** Whether forms outlive this session's expiry. One with no ID might be anyone's, so they do not. */
export function keepsDrafts(session: Runtime['session']): boolean {
  return session.get()?.id !== undefined;
}
