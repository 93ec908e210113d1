import assert from 'node:assert';
import type { Hundredths } from '../../../contract/amount.ts';
import type { PlanSettings } from '../../../plan/PlanSettings.ts';
import type { Db } from '../../db/Db.ts';
import type { Day } from '../../time/days.ts';

export interface PastDay {
  day: Day;
  planVersion: number;
  settings: PlanSettings;
  fund: Hundredths;
}

/** Every closed day in order, with the plan that closed it. Nothing of these days changes any more. */
export async function closedDays(db: Db): Promise<PastDay[]> {
  const days = await db
    .selectFrom('closes')
    .select(['day', 'planVersion', 'fund'])
    .orderBy('day')
    .execute();
  const versions = await db.selectFrom('planVersions').select(['version', 'plan']).execute();
  const plans = new Map(versions.map(({ version, plan }) => [version, plan]));
  return days.map((day) => {
    const settings = plans.get(day.planVersion);
    assert(settings, 'a close names its plan');
    return { ...day, settings };
  });
}
