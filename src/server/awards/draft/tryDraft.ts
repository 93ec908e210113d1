import type { PlanSettings } from '../../../plan/PlanSettings.ts';
import { lastClosedDay } from '../../close/lastClosedDay.ts';
import { replayHistory } from '../../close/replayHistory.ts';
import type { Db } from '../../db/Db.ts';
import { Refusal } from '../../errors/Refusal.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { addDays, type Day } from '../../time/days.ts';
import type { PlanVersion } from '../planVersions.ts';
import { compareOutcomes } from './compareOutcomes.ts';
import { readDraft } from './Draft.ts';
import { sharedWork } from './sharedWork.ts';

const USUAL_DAYS = 90;
const MOST_DAYS = 366;

const once = sharedWork<Model<'PlanTrial'>>('errors.trialBusy');

export async function tryDraft(
  call: Call,
  range: Input<'tryPlanDraft'>,
): Promise<Model<'PlanTrial'>> {
  const { db } = call;
  const last = await lastClosedDay(db);
  if (last === null) return null;
  const to = range.to !== undefined && range.to < last ? range.to : last;
  const from = range.from ?? addDays(to, 1 - USUAL_DAYS);
  if (addDays(from, MOST_DAYS) <= to) {
    throw Refusal.of('errors.rangeTooLong', { limit: MOST_DAYS }, 'from');
  }

  const { revision, content, versions } = await readDraft(call);
  const [inForce] = versions;
  // Closed days never change, so these decide the answer.
  const key = [revision, inForce.version, from, to].join();
  return once(db, key, () => replayBoth(db, inForce, content.plan, { from, to }));
}

async function replayBoth(
  db: Db,
  inForce: PlanVersion,
  draft: PlanSettings,
  range: { from: Day; to: Day },
): Promise<Model<'PlanTrial'>> {
  const underDraft = await replayHistory(db, draft, range);
  if (!underDraft) return null;
  // If the plan in force closed all of these days, what they paid is its side.
  const underCurrent =
    inForce.startsOn <= underDraft.from ? undefined : await replayHistory(db, inForce.plan, range);
  return compareOutcomes(db, underDraft, underCurrent?.replayed ?? underDraft.paid);
}
