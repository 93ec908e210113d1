import assert from 'node:assert';
import { setImmediate } from 'node:timers/promises';
import type { Selectable, Updateable } from 'kysely';
import type { Db, Tables } from '../db/Db.ts';
import { inTransaction } from '../db/inTransaction.ts';
import { lockTrees } from '../history/events.ts';
import { writeLog } from '../log/writeLog.ts';
import type { Platform } from '../Platform.ts';
import { COLUMNS, type ColumnName } from './members/columns.ts';
import { findClashes } from './members/findClashes.ts';
import { orderNewcomers } from './members/orderNewcomers.ts';
import { readExisting } from './members/readExisting.ts';
import { readMembers } from './members/readMembers.ts';
import { writeMembers } from './members/writeMembers.ts';
import { Problems } from './Problems.ts';
import { Progress } from './Progress.ts';
import { readSheet } from './sheet/readSheet.ts';
import { sumUp } from './sumUp.ts';

type Import = Selectable<Tables['imports']>;

/** A dry run, or the import itself: the same checks, and then every row in one transaction. */
export async function runStep(
  platform: Platform,
  step: Import,
  stopping?: AbortSignal,
): Promise<void> {
  assert(step.content, 'an import keeps its file until it has ended');
  const isDryRun = step.status === 'checking';
  const call = platform.call(step.language);
  const progress = new Progress(platform, step.id);
  const reading = isDryRun ? 85 : 35;

  const sheet = await readSheet(call, Buffer.from(step.content), COLUMNS);
  const problems = new Problems<ColumnName>(sheet);
  const newcomers = await readMembers(call, sheet, {
    dateOrder: step.dateOrder ?? undefined,
    report: problems.report,
    async pause(share) {
      stopping?.throwIfAborted();
      progress.set(10 + share * reading);
      await setImmediate();
    },
  });

  await inTransaction(platform.db, async (db) => {
    // Also keeps two servers from importing one file: the second finds that it is done.
    if (!isDryRun) await lockTrees(db);
    const found = problems.copy();
    const existing = await readExisting(db, newcomers);
    await findClashes(db, newcomers, found.report);
    const ordered = orderNewcomers(newcomers, existing, found.report);
    const findings = sumUp(sheet, newcomers, found.count);

    if (found.count > 0 || isDryRun) {
      const status = found.count > 0 ? 'refused' : 'ready';
      if (await finishStep(db, step, { status, findings: JSON.stringify(findings) }))
        await found.store(db, step.id);
      return;
    }
    const context = {
      db,
      now: platform.clock(),
      caller: { id: step.confirmedBy ?? step.uploadedBy },
    };
    await writeMembers(context, `I${step.id}`, { ordered, existing }, (share) => {
      stopping?.throwIfAborted();
      progress.set(50 + share * 35);
    });
    await writeLog(context, 'membersImported', step.fileName, {
      members: findings.rows,
      ...findings.totals,
    });
    assert(
      await finishStep(db, step, { status: 'done', findings: JSON.stringify(findings) }),
      'an import ends once',
    );
  }).finally(() => progress.settled());
}

/** Records how a step ended. False if it had ended already, on another server or by being discarded. */
export async function finishStep(
  db: Db,
  step: Import,
  outcome: Updateable<Tables['imports']>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('imports')
    .set({
      ...outcome,
      progress: 100,
      runs: 0,
      aliveAt: null,
      content: outcome.status === 'ready' ? undefined : null,
    })
    .where((where) => where.and({ id: step.id, status: step.status }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}
