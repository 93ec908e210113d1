import { NOBODY, type Area, type MemberId, type Members } from './Members.ts';

/** Visits a member's placement ancestors, nearest first, with the area of theirs that she is in. */
export function climbLayers(
  members: Members,
  member: MemberId,
  deepest: number,
  visit: (ancestor: MemberId, layer: number, area: Area) => void,
): void {
  for (let below = member, layer = 1; layer <= deepest; layer += 1) {
    const ancestor = members.parentOf(below);
    if (ancestor === NOBODY) return;
    visit(ancestor, layer, members.areaOf(below));
    below = ancestor;
  }
}

/** Visits a member's sponsor, then that sponsor's, and so on, for as long as there are rates. */
export function climbGenerations<Rate>(
  members: Members,
  member: MemberId,
  rates: readonly Rate[],
  visit: (sponsor: MemberId, generation: number, rate: Rate) => void,
): void {
  let sponsor = member;
  for (const [index, rate] of rates.entries()) {
    sponsor = members.sponsorOf(sponsor);
    if (sponsor === NOBODY) return;
    visit(sponsor, index + 1, rate);
  }
}
