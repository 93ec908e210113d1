import { forgetOldAttempts } from '../auth/attempts.ts';
import { forgetOldSessions } from '../auth/sessions.ts';
import type { Platform } from '../Platform.ts';
import { forgetOldAssets } from '../studio/assets.ts';
import { HOUR } from '../time/Clock.ts';

/** Clears out what has expired, every hour, and gives the function that stops doing so. */
export function startUpkeep(platform: Platform, report: (error: unknown) => void): () => void {
  async function sweep(): Promise<void> {
    await forgetOldSessions(platform.call());
    await forgetOldAttempts(platform.call());
    await forgetOldAssets(platform.call());
  }
  const timer = setInterval(() => void sweep().catch(report), HOUR).unref();
  return () => clearInterval(timer);
}
