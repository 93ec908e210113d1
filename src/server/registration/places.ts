import { without } from '../../contract/json.ts';
import type { Position } from '../../plan/Position.ts';
import type { Db } from '../db/Db.ts';
import { Refusal } from '../errors/Refusal.ts';
import { findMember, type Member } from '../members/findMember.ts';
import type { Model } from '../operations/Handler.ts';
import { isAtOrBelow, isInTeam } from '../trees/ancestors.ts';
import { childrenOf, obstacleTo, outerPlace } from '../trees/places.ts';

// A number outside the team is refused exactly like one that does not exist.

export async function findInTeam(
  db: Db,
  topId: number,
  memberNo: string,
): Promise<Member | undefined> {
  const member = await findMember(db, { memberNo });
  return member && (await isInTeam(db, member.id, topId)) ? member : undefined;
}

/** The sponsor is the registering member or someone in her team. */
export async function requireSponsor(db: Db, byId: number, sponsorNo: string): Promise<Member> {
  const sponsor = await findInTeam(db, byId, sponsorNo);
  if (!sponsor) throw Refusal.of('errors.unknownSponsor', {}, 'sponsorNo');
  if (sponsor.isFrozen) throw Refusal.of('errors.frozenSponsor', {}, 'sponsorNo');
  return sponsor;
}

/** The placement is the sponsor or someone in her placement team. */
export async function requireParent(db: Db, sponsorId: number, parentNo: string): Promise<Member> {
  const parent = await findMember(db, { memberNo: parentNo });
  if (parent && (await isAtOrBelow(db, 'placement', parent.id, sponsorId))) return parent;
  throw Refusal.of('errors.unknownPlacement', {}, 'parentNo');
}

export async function isAreaOpen(db: Db, memberId: number, area: Position): Promise<boolean> {
  return obstacleTo(area, await childrenOf(db, memberId)) !== 'errors.thirdAreaClosed';
}

/** The free place at the outer edge of an area. With none named, the shorter of left and right. */
export async function offerPlace(
  db: Db,
  sponsor: Member,
  area?: Position,
): Promise<Model<'FreePlace'>> {
  if (area && !(await isAreaOpen(db, sponsor.id, area))) {
    throw Refusal.of('errors.thirdAreaClosed', {}, 'area');
  }
  const first = await edgeOf(db, sponsor.id, area ?? 'left');
  const second = area ? first : await edgeOf(db, sponsor.id, 'right');
  const place = without(second.depth < first.depth ? second : first, 'depth');
  return { ...place, sponsorName: sponsor.name };
}

async function edgeOf(
  db: Db,
  memberId: number,
  area: Position,
): Promise<Omit<Model<'FreePlace'>, 'sponsorName'> & { depth: number }> {
  const { parentId, position } = await outerPlace(db, memberId, area);
  const parent = await db
    .selectFrom('members')
    .innerJoin('users', 'users.id', 'members.id')
    .select(['account as parentNo', 'depth'])
    .where('members.id', '=', parentId)
    .executeTakeFirstOrThrow();
  return { ...parent, area, position };
}
