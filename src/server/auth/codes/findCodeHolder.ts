import type { Db } from '../../db/Db.ts';
import { Refusal } from '../../errors/Refusal.ts';

export interface CodeHolder {
  id: number;
  account: string;
  phone: string | null;
  email: string | null;
}

/** The member whom a code may let in. Staff are never found: it would get round their second factor. */
export function findCodeHolder(
  db: Db,
  by: 'accountKey' | 'phone',
  value: string,
): Promise<CodeHolder | undefined> {
  return db
    .selectFrom('users')
    .select(['id', 'account', 'phone', 'email'])
    .where(by, '=', value)
    .where('role', '=', 'member')
    .executeTakeFirst();
}

/** The same, once a code has been found right. One that was sent to nobody was only a lucky guess. */
export async function requireCodeHolder(
  db: Db,
  by: 'accountKey' | 'phone',
  value: string,
): Promise<CodeHolder> {
  const holder = await findCodeHolder(db, by, value);
  if (!holder) throw Refusal.of('errors.wrongCode', {}, 'code');
  return holder;
}
