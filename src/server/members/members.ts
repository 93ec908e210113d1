import { createUser, type NewUser } from '../auth/users.ts';
import type { Context } from '../Context.ts';
import type { Db } from '../db/Db.ts';

export interface NewMember extends Omit<NewUser, 'role'> {
  level: string;
  sponsorId?: number | undefined;
  isServiceCenter?: boolean;
}

/** Creates a member, whose account is her member number, and gives her ID. */
export async function createMember(context: Context, member: NewMember): Promise<number> {
  const { level, sponsorId, isServiceCenter = false, ...user } = member;
  const id = await createUser(context, { ...user, role: 'member' });
  await context.db
    .insertInto('members')
    .values({ id, level, sponsorId, isServiceCenter })
    .execute();
  return id;
}

/** Staff are users but not members, and have no level. */
export async function levelOf(db: Db, userId: number): Promise<string | undefined> {
  const member = await db
    .selectFrom('members')
    .select('level')
    .where('id', '=', userId)
    .executeTakeFirst();
  return member?.level;
}
