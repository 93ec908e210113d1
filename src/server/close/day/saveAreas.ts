import type { ClosedDay } from '../../../plan/closeDay.ts';
import type { Members } from '../../../plan/Members.ts';
import type { Db } from '../../db/Db.ts';
import { insertColumns, type Column } from '../../db/insertColumns.ts';

const UNCHANGED = 0;
const NO_VOLUME = -1;

/** Writes a row for everybody whose areas had volume, were paired, or were opened with a carry. */
export function saveAreas(
  db: Db,
  members: Members,
  { day, volumes, lines }: ClosedDay,
  opened: readonly number[],
): Promise<void> {
  // For those with volume, their place in `volumes`, from 1.
  const places = new Int32Array(members.room);
  for (const member of opened) places[member] = NO_VOLUME;
  for (const { award, member } of lines) if (award === 'pairing') places[member] = NO_VOLUME;
  const { amounts } = volumes;
  volumes.members.forEach((member, index) => {
    const hasVolume = amounts[index * 3] || amounts[index * 3 + 1] || amounts[index * 3 + 2];
    if (hasVolume) places[member] = index + 1;
  });
  const changed: number[] = [];
  places.forEach((place, member) => place !== UNCHANGED && changed.push(member));

  const volume = (area: number): Column<number> => [
    'bigint',
    (member) => {
      const place = places[member] ?? NO_VOLUME;
      return place === NO_VOLUME ? 0 : amounts[(place - 1) * 3 + area];
    },
  ];
  const cell = (column: BigInt64Array, area: number): Column<number> => [
    'bigint',
    (member) => column[member * 3 + area],
  ];
  const { carry, totalVolume } = members.columns;
  return insertColumns(db, 'areaDays', changed, {
    memberId: ['integer', (member) => member],
    day: ['date', () => day],
    volumeLeft: volume(0),
    volumeRight: volume(1),
    volumeThird: volume(2),
    carryLeft: cell(carry, 0),
    carryRight: cell(carry, 1),
    carryThird: cell(carry, 2),
    totalLeft: cell(totalVolume, 0),
    totalRight: cell(totalVolume, 1),
    totalThird: cell(totalVolume, 2),
  });
}
