import type { Insertable } from 'kysely';
import { createUser, type NewUser } from '../auth/users.ts';
import type { Context } from '../Context.ts';
import type { Tables } from '../db/Db.ts';
import { violates } from '../db/failures.ts';
import { Refusal } from '../errors/Refusal.ts';
import { lockTrees, recordEvent } from '../history/events.ts';
import { firstLinks, placementLinks, sponsorLinks } from '../trees/links.ts';
import { requireFreePlace, type Place } from '../trees/places.ts';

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

/** What no two members may share: the constraint, its refusal and the field that shows it. */
const CLASHES = [
  ['one_user_per_account', 'errors.memberNoTaken', 'memberNo'],
  ['one_user_per_phone', 'errors.phoneTaken', 'phone'],
  ['one_member_per_id_number', 'errors.idNumberTaken', 'idNumber'],
  ['one_first_member', 'errors.firstMemberExists', ''],
] as const;

/** Rethrows a write's failure, as a refusal if it was a value that somebody else has. */
export function refuseClash(error: unknown): never {
  const clash = CLASHES.find(([constraint]) => violates(error, constraint));
  throw clash ? Refusal.of(clash[1], {}, clash[2]) : error;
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
