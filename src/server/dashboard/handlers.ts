import type { Handlers } from '../operations/Handler.ts';
import { readAttention } from './readAttention.ts';
import { readCompanyResults } from './readCompanyResults.ts';
import { readOwnResults } from './readOwnResults.ts';
import { readPointsOutstanding } from './readPointsOutstanding.ts';
import { readWaitingWork } from './readWaitingWork.ts';

/** Like a report, the dashboard reads across areas and owns no table. */
export const dashboardHandlers = {
  getAttention: readAttention,
  getOwnResults: readOwnResults,
  getWaitingWork: readWaitingWork,
  getCompanyResults: readCompanyResults,
  getPointsOutstanding: readPointsOutstanding,
} satisfies Partial<Handlers>;
