import { setTimeout as pause } from 'node:timers/promises';
import { Gauge, Registry } from 'prom-client';
import { readCloseProgress } from '../close/readCloseProgress.ts';
import type { Context } from '../Context.ts';
import { countRows } from '../db/countRows.ts';
import { countGivenUp } from '../notices/emails/queue.ts';
import type { Platform } from '../Platform.ts';

/** Less than the ten seconds that Prometheus waits, so the other metrics arrive in any case. */
const PATIENCE = 5000;

const HELP = {
  rattan_database_up: 'Whether the database answered for these metrics.',
  rattan_close_due_days: 'Finished days that are not closed.',
  rattan_close_failed: 'Whether the last try at a close failed.',
  rattan_last_close_age_seconds: 'Time since a day was last closed.',
  rattan_mail_backlog: 'Messages that wait to be sent.',
  rattan_mail_given_up: 'Notices whose email failed at every try.',
};

type Figures = Partial<Record<keyof typeof HELP, number>>;

/** What the database says now. If it is silent these are left out, and never stale. */
export async function readDatabaseMetrics({ callsDb, clock }: Platform): Promise<Registry> {
  const down: Figures = { rattan_database_up: 0 };
  const figures = await Promise.race([
    readFigures({ db: callsDb, now: clock() }).catch(() => down),
    pause(PATIENCE, down, { ref: false }),
  ]);
  const registry = new Registry();
  for (const [name, help] of Object.entries(HELP)) {
    const value = figures[name as keyof Figures];
    if (value !== undefined) new Gauge({ name, help, registers: [registry] }).set(value);
  }
  return registry;
}

async function readFigures({ db, now }: Context): Promise<Figures> {
  const { dueDays, failedAt } = await readCloseProgress({ db, now });
  const lastClose = await db
    .selectFrom('closes')
    .select('closedAt')
    .orderBy('day', 'desc')
    .limit(1)
    .executeTakeFirst();
  let backlog = 0;
  for (const table of ['unmailedNotices', 'contactWarnings'] as const) {
    backlog += await countRows(db.selectFrom(table).where('dueAt', 'is not', null));
  }
  return {
    rattan_database_up: 1,
    rattan_close_due_days: dueDays,
    rattan_close_failed: failedAt ? 1 : 0,
    rattan_last_close_age_seconds: lastClose && (+now - +lastClose.closedAt) / 1000,
    rattan_mail_backlog: backlog,
    rattan_mail_given_up: await countGivenUp(db),
  };
}
