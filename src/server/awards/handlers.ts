import type { Handlers } from '../operations/Handler.ts';
import { previewNextClose } from './closing/previewNextClose.ts';
import { readCloses } from './closing/readCloses.ts';
import { readCloseStatus, startClose } from './closing/status.ts';
import { discardDraft, restoreVersion, saveDraft } from './draft/changeDraft.ts';
import { describeDraft } from './draft/describeDraft.ts';
import { publishDraft } from './draft/publishDraft.ts';
import { tryDraft } from './draft/tryDraft.ts';
import { readAwardDay, readAwardDays } from './earned/days.ts';
import { readAwardLines } from './earned/readAwardLines.ts';
import { readStanding } from './earned/readStanding.ts';
import { readPlan } from './plans/readPlan.ts';
import { readVersions } from './plans/versions.ts';

export const awardHandlers = {
  getAwardStanding: readStanding,
  listAwardDays: readAwardDays,
  getAwardDay: readAwardDay,
  listAwardLines: readAwardLines,

  getPlan: readPlan,
  listPlanVersions: readVersions,
  getPlanDraft: describeDraft,
  savePlanDraft: saveDraft,
  discardPlanDraft: discardDraft,
  restorePlanVersion: restoreVersion,
  tryPlanDraft: tryDraft,
  publishPlanDraft: publishDraft,

  getCloseStatus: readCloseStatus,
  previewNextClose,
  startClose,
  listCloses: readCloses,
} satisfies Partial<Handlers>;
