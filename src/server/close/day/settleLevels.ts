import { sql } from 'kysely';
import type { Books } from '../../../plan/Books.ts';
import type { PlanSettings } from '../../../plan/PlanSettings.ts';
import { nearestLevel } from '../../../plan/settings/nearestLevel.ts';
import type { Db } from '../../db/Db.ts';
import { insertColumns } from '../../db/insertColumns.ts';
import type { Day } from '../../time/days.ts';
import { knownLevels } from '../knownLevels.ts';

/** A level that the close itself gives, and then adds to the history. */
export interface LevelChange {
  memberId: number;
  level: string;
  volumeId: number;
}

/**
 * Gives the day's packages their levels. Then whoever has a level that the plan lacks gets the
 * nearest: she can have come by it between the plan's publication and its first day.
 */
export async function settleLevels(
  db: Db,
  books: Books,
  day: Day,
  settings: PlanSettings,
): Promise<LevelChange[]> {
  const { members, plan } = books;
  const changes = await packageLevels(db, day);
  for (const { memberId, level } of changes) books.set(memberId, { level });
  if (members.levelsInUse().every((level) => plan.levels.has(level))) return changes;

  const known = await knownLevels(db);
  for (let memberId = 1; memberId < members.room; memberId += 1) {
    if (!members.has(memberId) || plan.levels.has(members.levelOf(memberId))) continue;
    const level = nearestLevel(settings, known.get(members.levelOf(memberId))?.price ?? 0);
    books.set(memberId, { level });
    changes.push({ memberId, level, volumeId: 0 });
  }
  return changes;
}

/** A package gives way to a later one that has counted, and to any change made since it was paid. */
async function packageLevels(db: Db, day: Day): Promise<LevelChange[]> {
  const { rows } = await sql<LevelChange>`
    select distinct on (member_id) member_id, level, id as volume_id
    from volumes
    where counts_on = ${day} and kind = 'package' and not exists (
      select from member_events later
      where later.member_id = volumes.member_id and later.day <= ${day}
        and later.type = 'set' and later.level is not null
        and coalesce(later.volume_id > volumes.id, later.id > volumes.last_event_id)
      offset 0
    )
    order by member_id, id desc`.execute(db);
  return rows;
}

export function saveLevelChanges(db: Db, day: Day, changes: readonly LevelChange[]): Promise<void> {
  return insertColumns(db, 'memberEvents', changes, {
    day: ['date', () => day],
    type: ['text', () => 'set'],
    memberId: ['integer', (change) => change.memberId],
    level: ['text', (change) => change.level],
    volumeId: ['integer', (change) => change.volumeId],
  });
}
