import type { Hundredths } from '../../contract/amount.ts';
import type { Position } from '../../plan/Position.ts';
import type { Db } from '../db/Db.ts';
import { addDays, type Day } from '../time/days.ts';
import { areasOn } from './areasOn.ts';

/** The net PV that counted in each area of a member on the closed days `from` to `to`. */
export async function readNewVolumes(
  db: Db,
  memberId: number,
  { from, to }: { from?: Day; to?: Day },
): Promise<Record<Position, Hundredths>> {
  const before = await areasOn(db, [memberId], from === undefined ? null : addDays(from, -1));
  const after = await areasOn(db, [memberId], to ?? 'infinity');
  const gained = (area: Position): Hundredths =>
    (after.get(memberId)?.total[area] ?? 0n) - (before.get(memberId)?.total[area] ?? 0n);
  return { left: gained('left'), right: gained('right'), third: gained('third') };
}
