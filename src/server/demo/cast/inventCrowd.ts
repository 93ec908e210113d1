import type { Position } from '../../../plan/Position.ts';
import { FOUNDED_DAYS_AGO } from '../Demo.ts';
import { Dice } from './Dice.ts';
import { firstMember, founders } from './founders.ts';
import { accountOf, inventPerson } from './inventPerson.ts';
import { centers, partOf } from './parts.ts';
import { type Level, LEVELS, type Person, type Recruit } from './Person.ts';

const MEMBERS = 220;
const LEVEL_WEIGHTS: Record<Level, number> = { member: 16, silver: 50, gold: 26, platinum: 8 };
const FOUNDERS_ZEAL = [11, 14, 8, 4, 4];

interface Sponsor {
  person: Person;
  above?: Sponsor | undefined;
  /** How likely she is to sponsor the next recruit. */
  zeal: number;
  areas: Position[];
}

/** Everybody after the founders, in the order of joining. It is the same crowd each time. */
export function inventCrowd(): Recruit[] {
  const dice = new Dice('crowd');
  const sponsors = new Map<string, Sponsor>();
  function enrol(person: Person & Partial<Recruit>, zeal = 0): void {
    const above = sponsors.get(person.sponsor ?? '');
    if (person.area) above?.areas.push(person.area);
    sponsors.set(person.account, { person, above, zeal, areas: [] });
  }
  [firstMember, ...founders].forEach((person, index) => enrol(person, FOUNDERS_ZEAL[index]));

  return joiningTimes(dice, MEMBERS - sponsors.size).map((time) => {
    const serial = sponsors.size + 1;
    const part = partOf(accountOf(serial));
    const sponsor =
      sponsors.get(part?.sponsor ?? '') ?? dice.pick([...sponsors.values()], ({ zeal }) => zeal);
    const recruit: Recruit = {
      ...inventPerson(dice, serial, sponsor.person.town),
      ...time,
      level: dice.pick(LEVELS, (level) => LEVEL_WEIGHTS[level]),
      sponsor: sponsor.person.account,
      area: nextArea(dice, sponsor),
      center: dice.chance(60) ? centerAbove(sponsor, time.daysAgo) : undefined,
      ...part,
    };
    // Most sponsor one or two, and a few sponsor many.
    enrol(recruit, part || recruit.level === 'member' ? 0 : 0.4 + 7 * dice.fraction() ** 5);
    return recruit;
  });
}

/** Fewer than one a day at first, and three a day by now. */
function joiningTimes(dice: Dice, count: number): Pick<Recruit, 'daysAgo' | 'hour'>[] {
  return Array.from({ length: count }, (_, index) => {
    const age = Math.min(1, (index + 3 * dice.fraction()) / count) ** 0.66;
    return { daysAgo: Math.round((FOUNDED_DAYS_AGO - 2) * (1 - age)), hour: dice.hour() };
  }).sort((a, b) => b.daysAgo - a.daysAgo || a.hour - b.hour);
}

/** She fills left and right first, which opens her third area. */
function nextArea(dice: Dice, { areas }: Sponsor): Position {
  const sides = ['left', 'right'] as const;
  const empty = sides.filter((side) => !areas.includes(side));
  if (empty.length > 0) return dice.pick(empty);
  return dice.chance(22) ? 'third' : dice.pick(sides);
}

function centerAbove(sponsor: Sponsor, today: number): string {
  for (let one: Sponsor | undefined = sponsor; one; one = one.above) {
    const { account } = one.person;
    if (centers.some((center) => center.account === account && center.daysAgo > today))
      return account;
  }
  return firstMember.account;
}
