import { PassThrough } from 'node:stream';
import { checkOwnPassword } from '../auth/passwords/checkOwnPassword.ts';
import { writeLog } from '../log/writeLog.ts';
import type { Call } from '../operations/Call.ts';
import { Download } from '../operations/Download.ts';
import type { Handlers } from '../operations/Handler.ts';
import { limitAtOnce } from '../operations/limitAtOnce.ts';
import { dayOf } from '../time/days.ts';
import { writeBackup } from './writeBackup.ts';

/** As long as the browser waits for it. */
const DEADLINE = 400_000;

const admit = limitAtOnce({ forOneUser: 1, forAll: 1, refusal: 'errors.backupBusy' });

export const backupHandlers = {
  downloadBackup: {
    // The file outlasts the call's transaction, so it is begun outside it.
    async prepare(call, { password }) {
      await checkOwnPassword(call, password);
      const download = await begin(call);
      return () => download;
    },
  },
} satisfies Partial<Handlers>;

/** Settles with the file's first bytes, so that a failure until then is an ordinary refusal. */
function begin(call: Call): Promise<Download> {
  const name = `rattan-${dayOf(call.now)}.backup`;
  const content = new PassThrough();
  return new Promise((resolve, reject) => {
    content.once('readable', () =>
      resolve(new Download({ name, mediaType: 'application/octet-stream', content })),
    );
    admit(call, async () => {
      await writeLog(call, 'backupDownloaded', name);
      await writeBackup(call, content, AbortSignal.timeout(DEADLINE));
    }).catch(reject);
  });
}
