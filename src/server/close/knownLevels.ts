import type { LevelSettings } from '../../plan/PlanSettings.ts';
import type { Db } from '../db/Db.ts';

/** Every level that any version of the plan has had, as the last such version had it. */
export async function knownLevels(db: Db): Promise<Map<string, LevelSettings>> {
  const versions = await db.selectFrom('planVersions').select('plan').orderBy('version').execute();
  return new Map(versions.flatMap(({ plan }) => plan.levels.map((level) => [level.id, level])));
}
