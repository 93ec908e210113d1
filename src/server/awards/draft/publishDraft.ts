import assert from 'node:assert';
import { obstaclesToPublishing } from '../../../plan/settings/obstaclesToPublishing.ts';
import { takeLock } from '../../db/takeLock.ts';
import { Refusal } from '../../errors/Refusal.ts';
import { openDay } from '../../history/openDay.ts';
import { writeLog } from '../../log/writeLog.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { describeChanges } from '../plans/describeChanges.ts';
import { findVersion, toPlanVersion } from '../plans/versions.ts';
import { lockDraft, storeDraft } from './Draft.ts';
import { findObstacles } from './findObstacles.ts';

/** Makes the draft the next version. With no draft, it brings the scheduled version forward. */
export async function publishDraft(
  call: Call,
  { revision, startsOn, replacesScheduled }: Input<'publishPlanDraft'>,
): Promise<Model<'PlanVersion'>> {
  const { db, now, caller } = call;
  if (startsOn < (await openDay(call))) throw Refusal.of('errors.startsInPast', {}, 'startsOn');
  // It waits for the writes that are giving somebody a level.
  await takeLock(db, 'plan');
  const draft = await lockDraft(call, revision);
  const { content, newest } = draft;
  const isScheduled = draft.versions.length > 1;

  if (!draft.isStored && !(isScheduled && startsOn < newest.startsOn)) {
    throw Refusal.of('errors.nothingToPublish');
  }
  const [first, ...others] = await findObstacles(call, draft);
  if (first) throw new Refusal([{ ...first, path: [] }, ...others]);
  if (isScheduled && startsOn <= newest.startsOn && !replacesScheduled) {
    const values = { version: newest.version, day: newest.startsOn };
    throw Refusal.of('errors.replacesScheduled', values, 'replacesScheduled');
  }
  assert.deepStrictEqual(obstaclesToPublishing(content.plan, []), [], 'a saved draft is sound');

  const version = newest.version + 1;
  await db
    .insertInto('planVersions')
    .values({
      ...{ version, startsOn, pvRatio: content.pvRatio, publishedAt: now, publishedBy: caller?.id },
      plan: JSON.stringify(content.plan),
      names: JSON.stringify(content.names),
    })
    .execute();
  await storeDraft(call, draft, null);
  const changes = describeChanges(call, draft.versions[0], content);
  await writeLog(call, 'planPublished', `v${version}`, { startsOn, changes });
  return toPlanVersion(await findVersion(call, version));
}
