import { mostPayable } from '../../../plan/settings/mostPayable.ts';
import type { Call } from '../../operations/Call.ts';
import type { Model } from '../../operations/Handler.ts';
import { dayOf } from '../../time/days.ts';
import { describeChanges } from '../plans/describeChanges.ts';
import { describeLevels } from '../plans/describePlan.ts';
import { findVersion, toPlanVersion } from '../plans/versions.ts';
import { readDraft } from './Draft.ts';
import { findObstacles } from './findObstacles.ts';
import { toForm } from './planForm.ts';

export async function describeDraft(call: Call): Promise<Model<'PlanDraft'>> {
  const draft = await readDraft(call);
  const { content, isStored, newest } = draft;
  const [inForce] = draft.versions;
  const obstacles = await findObstacles(call, draft);
  return {
    settings: toForm(draft),
    levels: describeLevels(call, content),
    hasDraft: isStored,
    changedAt: isStored ? (draft.changedAt?.toISOString() ?? null) : null,
    changedBy: isStored ? draft.changedBy : null,
    mostPayable: mostPayable(content.plan),
    inForce: toPlanVersion(await findVersion(call, inForce.version)),
    scheduled: newest === inForce ? null : { version: newest.version, startsOn: newest.startsOn },
    changes: describeChanges(call, inForce, content).map((text) => ({ text })),
    obstacles: obstacles.map(({ message, values }) => call.translate(message, values)),
    today: dayOf(call.now),
  };
}
