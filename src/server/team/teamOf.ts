import { sql } from 'kysely';
import type { Db } from '../db/Db.ts';
import type { Model } from '../operations/Handler.ts';
import { childrenOf } from '../trees/places.ts';
import { ListedTeam } from './index/ListedTeam.ts';
import { openTeam } from './index/openTeam.ts';
import { QueriedTeam } from './index/QueriedTeam.ts';
import type { Team } from './index/Team.ts';

/** A member's whole team in one tree, one of her areas, or those whom she sponsored herself. */
export async function teamOf(db: Db, memberId: number, part: Model<'TeamPart'>): Promise<Team> {
  if (part === 'placement' || part === 'sponsor') {
    return openTeam(db, { tree: part, topId: memberId, withTop: false });
  }
  if (part === 'direct') {
    const recruits = sql`select id, generation as depth from members where sponsor_id = ${memberId}`;
    return new QueriedTeam(db, recruits);
  }
  const topId = (await childrenOf(db, memberId))[part];
  if (topId === undefined) return new ListedTeam(new Map());
  return openTeam(db, { tree: 'placement', topId, withTop: true });
}
