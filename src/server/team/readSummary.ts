import assert from 'node:assert';
import { fromHundredths } from '../../contract/amount.ts';
import type { Member } from '../members/findMember.ts';
import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { EVERYBODY } from './index/Team.ts';
import { readAreas } from './readAreas.ts';
import { readCards } from './readCards.ts';
import { teamOf } from './teamOf.ts';

/** A member's teams and areas: people as of now, and volumes as of the last close. */
export async function readSummary(call: Call, member: Member): Promise<Model<'TeamSummary'>> {
  const { db } = call;
  const [card] = await readCards(call, 'sponsor', [member.id]);
  assert(card, 'a member is never deleted');
  const { memberNo, name, levelName, state, joinedAt, childCount } = card;
  const { closedDay, areas } = await readAreas(db, member);
  const sponsored = await teamOf(db, member.id, 'sponsor');
  return {
    ...{ memberNo, name, levelName, state, joinedAt, closedDay },
    directCount: childCount,
    sponsorTeamSize: await sponsored.count(EVERYBODY),
    placementTeamSize: areas.reduce((sum, { people }) => sum + people, 0),
    areas: areas.map(({ total, carry, waiting, ...area }) => ({
      ...area,
      volume: fromHundredths(total),
      carry: fromHundredths(carry),
      waiting: fromHundredths(waiting),
    })),
  };
}
