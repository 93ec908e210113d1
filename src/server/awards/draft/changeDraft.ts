import { Refusal } from '../../errors/Refusal.ts';
import { writeLog } from '../../log/writeLog.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { describeChanges } from '../plans/describeChanges.ts';
import { findVersion } from '../plans/versions.ts';
import type { PlanContent } from '../tables.ts';
import { describeDraft } from './describeDraft.ts';
import { contentOf, lockDraft, storeDraft, type Draft } from './Draft.ts';
import { findLevelsInUse, findMistakes } from './findObstacles.ts';
import { fromForm } from './planForm.ts';

type Answer = Promise<Model<'PlanDraft'>>;

export async function saveDraft(call: Call, form: Input<'savePlanDraft'>): Answer {
  const draft = await lockDraft(call, form.revision);
  const content = fromForm(form, draft);
  const mistakes = await findMistakes(call, content);
  const [first, ...others] =
    mistakes.length > 0 ? mistakes : await findLevelsInUse(call, [draft.content], content);
  if (first) throw new Refusal([first, ...others]);
  return replaceDraft(call, draft, content);
}

export async function restoreVersion(call: Call, input: Input<'restorePlanVersion'>): Answer {
  const draft = await lockDraft(call, input.revision);
  return replaceDraft(call, draft, contentOf(await findVersion(call, input.version)));
}

export async function discardDraft(call: Call, { revision }: Input<'discardPlanDraft'>): Answer {
  const draft = await lockDraft(call, revision);
  if (draft.isStored) {
    await storeDraft(call, draft, null);
    const changes = describeChanges(call, draft.newest, draft.content);
    await writeLog(call, 'planDraftDiscarded', subjectOf(draft), { changes });
  }
  return describeDraft(call);
}

/** A draft that is back at the newest version's settings is no draft. */
async function replaceDraft(call: Call, draft: Draft, content: PlanContent): Answer {
  const changes = describeChanges(call, draft.content, content);
  if (changes.length > 0) {
    const differs = describeChanges(call, draft.newest, content).length > 0;
    await storeDraft(call, draft, differs ? content : null);
    await writeLog(call, 'planDraftSaved', subjectOf(draft), { changes });
  }
  return describeDraft(call);
}

/** The version that the draft would become. */
function subjectOf({ newest }: Draft): string {
  return `v${newest.version + 1}`;
}
