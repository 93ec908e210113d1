import type { Context } from '../Context.ts';
import type { Db } from '../db/Db.ts';
import { writeLog } from '../log/writeLog.ts';
import { accountKey } from './accountKey.ts';
import { enrolmentDeadline } from './enrolmentDeadline.ts';

/** Passwords come hashed, so that the slow part can be done before the transaction. */
export interface NewUser {
  account: string;
  name: string;
  role: string;
  passwordHash?: string;
  transactionPasswordHash?: string;
  phone?: string;
  email?: string;
}

/** Creates somebody who can sign in, and gives the new ID. */
export async function createUser(context: Context, user: NewUser): Promise<number> {
  const { id } = await context.db
    .insertInto('users')
    .values({
      ...user,
      email: user.email?.toLowerCase(),
      accountKey: accountKey(user.account),
      enrolsUntil: user.role === 'member' ? null : enrolmentDeadline(context.now),
      createdAt: context.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await writeLog(context, 'userCreated', user.account, { role: user.role });
  return id;
}

/** A frozen user cannot sign in, and her sessions end. */
export async function setFrozen({ db }: Context, id: number, isFrozen: boolean): Promise<void> {
  await db.updateTable('users').set({ isFrozen }).where('id', '=', id).execute();
  if (isFrozen) await db.deleteFrom('sessions').where('userId', '=', id).execute();
}

export async function hasUsers(db: Db): Promise<boolean> {
  return (await db.selectFrom('users').select('id').limit(1).executeTakeFirst()) !== undefined;
}

export async function accountOf(db: Db, id: number): Promise<string> {
  const user = db.selectFrom('users').select('account').where('id', '=', id);
  return (await user.executeTakeFirstOrThrow()).account;
}
