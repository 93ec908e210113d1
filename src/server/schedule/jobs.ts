import { mailNotices } from '../notices/emails/mailNotices.ts';
import { forgetOldAttempts } from '../auth/attempts.ts';
import { sendContactWarnings } from '../auth/contactWarnings.ts';
import { forgetOldCodes } from '../auth/forgetOldCodes.ts';
import { forgetOldNetworks } from '../auth/knownNetworks.ts';
import { forgetOldSessions } from '../auth/sessions.ts';
import { closeIfDue } from '../close/closeIfDue.ts';
import { forgetUnusedUploads } from '../files/forgetUnusedUploads.ts';
import { forgetOldImports } from '../imports/forgetOldImports.ts';
import { runImports } from '../imports/runImports.ts';
import { expireOrders } from '../orders/expireOrders.ts';
import { forgetOldAssets } from '../studio/assets.ts';
import { HOUR, MINUTE } from '../time/Clock.ts';
import type { Job } from './Job.ts';

/** Everything that a server does by itself. */
export const jobs: readonly Job[] = [
  { name: 'sessions', every: HOUR, run: (platform) => forgetOldSessions(platform.call()) },
  { name: 'attempts', every: HOUR, run: (platform) => forgetOldAttempts(platform.call()) },
  { name: 'codes', every: HOUR, run: (platform) => forgetOldCodes(platform.call()) },
  { name: 'networks', every: HOUR, run: (platform) => forgetOldNetworks(platform.call()) },
  {
    name: 'uploads',
    every: HOUR,
    run: (platform, stopping) => forgetUnusedUploads(platform.call(), stopping),
  },
  { name: 'assets', every: HOUR, run: (platform) => forgetOldAssets(platform.call()) },
  {
    name: 'unpaidOrders',
    every: MINUTE,
    run: (platform, stopping) => expireOrders(platform.call(), stopping),
  },
  {
    name: 'close',
    every: 3000,
    run: (platform, stopping) => closeIfDue(platform.call(), stopping),
  },
  { name: 'noticeEmails', every: 10_000, run: mailNotices },
  { name: 'contactWarnings', every: 10_000, run: sendContactWarnings },
  { name: 'imports', every: 1000, run: runImports },
  { name: 'oldImports', every: HOUR, run: forgetOldImports },
];
