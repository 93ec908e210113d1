import type { Insertable } from 'kysely';
import { createUser, type NewUser } from '../auth/users.ts';
import type { Context } from '../Context.ts';
import type { Tables } from '../db/Db.ts';
import { lockTrees, recordEvent } from '../history/events.ts';
import { firstLinks, placementLinks, sponsorLinks } from '../trees/links.ts';
import { requireFreePlace, type Place } from '../trees/places.ts';
import { refuseClash } from './refuseClash.ts';

export interface NewMember extends Omit<NewUser, 'role'> {
  /** The level that she earns by from today. A package's level comes later, when it counts. */
  level: string;
  /** Missing for the first member alone. */
  under?: Place & { sponsorId: number };
  isServiceCenter?: boolean;
  centerId?: number;
  registeredBy?: number;
  profile?: Omit<Insertable<Tables['profiles']>, 'id'>;
}

/** Puts a new member into both trees, and gives her ID. Her account is her member number. */
export function createMember(context: Context, member: NewMember): Promise<number> {
  return insertMember(context, member).catch(refuseClash);
}

async function insertMember(context: Context, member: NewMember): Promise<number> {
  const { db, now } = context;
  const { level, under, isServiceCenter, centerId, registeredBy, profile, ...user } = member;
  await lockTrees(db);
  if (under) await requireFreePlace(db, under);

  const id = await createUser(context, { ...user, role: 'member' });
  const links = under
    ? { ...(await sponsorLinks(db, under.sponsorId)), ...(await placementLinks(db, under)) }
    : firstLinks(id);
  await db
    .insertInto('members')
    .values({
      id,
      level,
      originalLevel: level,
      ...links,
      isServiceCenter,
      centerId,
      registeredBy,
      joinedAt: now,
    })
    .execute();
  await db
    .insertInto('profiles')
    .values({ ...profile, id })
    .execute();
  await recordEvent(context, { type: 'join', memberId: id, level, ...under });
  return id;
}
