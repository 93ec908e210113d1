import type { Hundredths } from '../../contract/amount.ts';
import { addTo, NOBODY, type MemberId, type Members } from '../Members.ts';
import { inStrides, type Pausing } from '../Pausing.ts';

/** Who has had volume today. */
export interface Volumes {
  members: MemberId[];
  /** Three amounts for each of them, in the same order: the net PV of each area. */
  amounts: BigInt64Array;
}

/** Each member's place in a roll-up, from 1. Kept from day to day, so a small day costs little. */
const placesIn = new WeakMap<Members, Int32Array>();

/**
 * Adds each buyer's net PV to the carry of all her placement ancestors. An ancestor is visited
 * once, however many buyers she is above.
 */
export function* rollUp(members: Members, bought: Map<MemberId, Hundredths>): Pausing<Volumes> {
  const places = placesFor(members);
  const path = parentsFirst(members, bought.keys(), places);
  const amounts = new BigInt64Array(path.length * 3);
  const startOf = (member: MemberId): number => ((places[member] ?? 0) - 1) * 3;

  yield* inStrides(path.toReversed(), (member) => {
    let passedOn = bought.get(member) ?? 0n;
    for (let area = 0; area < 3; area += 1) {
      const volume = amounts[startOf(member) + area] ?? 0n;
      if (volume === 0n) continue;
      members.addCarry(member, area, volume);
      addTo(members.columns.totalVolume, member * 3 + area, volume);
      passedOn += volume;
    }
    places[member] = 0;
    const parent = members.parentOf(member);
    if (parent !== NOBODY) addTo(amounts, startOf(parent) + members.areaOf(member), passedOn);
  });
  return { members: path, amounts };
}

/** The buyers and their ancestors, each after her parent. A climb ends where an earlier one passed. */
function parentsFirst(
  members: Members,
  buyers: Iterable<MemberId>,
  places: Int32Array,
): MemberId[] {
  const path: MemberId[] = [];
  for (const buyer of buyers) {
    const climbed: MemberId[] = [];
    for (let at = buyer; at !== NOBODY && places[at] === 0; at = members.parentOf(at)) {
      climbed.push(at);
    }
    for (const member of climbed.reverse()) places[member] = path.push(member);
  }
  return path;
}

function placesFor(members: Members): Int32Array {
  const kept = placesIn.get(members);
  const places = kept?.length === members.room ? kept : new Int32Array(members.room);
  placesIn.set(members, places);
  return places;
}
