import { fromHundredths } from '../../contract/amount.ts';
import { POSITIONS } from '../../plan/Position.ts';
import { readNewVolumes } from '../close/readNewVolumes.ts';
import type { Db } from '../db/Db.ts';
import type { Input, Model } from '../operations/Handler.ts';
import { joinedWithin } from './joinedWithin.ts';
import { teamOf } from './teamOf.ts';

type Growth = Model<'TeamGrowth'>;

/** For each area: how many of its people joined on some days, and the PV that counted on them. */
export async function readGrowth(
  db: Db,
  memberId: number,
  days: Input<'getTeamGrowth'>,
): Promise<Growth> {
  const joined = await joinedWithin(db, days);
  const volumes = await readNewVolumes(db, memberId, days);
  const rows: Growth['rows'] = [];
  for (const position of POSITIONS) {
    const newPeople = await (await teamOf(db, memberId, position)).count(joined);
    rows.push({ position, newPeople, newVolume: fromHundredths(volumes[position]) });
  }
  const summary = {
    newPeople: rows.reduce((sum, { newPeople }) => sum + newPeople, 0),
    newVolume: fromHundredths(volumes.left + volumes.right + volumes.third),
  };
  return { rows, total: rows.length, summary };
}
