import type { Context } from '../../Context.ts';
import type { Db } from '../../db/Db.ts';
import { Refusal } from '../../errors/Refusal.ts';
import { digest } from '../secrets.ts';
import type { Spend } from './codes.ts';

export interface CodeHolder {
  id: number;
  phone: string | null;
  email: string | null;
  /** Changes with her phone, her email or a password, whoever changes it, and so voids her codes. */
  seal: string;
}

type By = 'accountKey' | 'phone';

/** The member whom a code may let in. Staff are never found: it would get round their second factor. */
export async function findCodeHolder(
  db: Db,
  by: By,
  value: string,
): Promise<CodeHolder | undefined> {
  const query = db
    .selectFrom('users')
    .select(['id', 'phone', 'email', 'passwordHash', 'transactionPasswordHash'])
    .where(by, '=', value)
    .where('role', '=', 'member');
  // Whoever spends a code keeps the seal from changing until she is done.
  const user = await (db.isTransaction ? query.forNoKeyUpdate() : query).executeTakeFirst();
  return (
    user && {
      id: user.id,
      phone: user.phone,
      email: user.email,
      seal: digest(JSON.stringify(user)),
    }
  );
}

/** Spends a right code, and gives its member. One that was sent to nobody was only a lucky guess. */
export async function redeemCode(
  transaction: Context,
  spend: Spend,
  by: By,
  value: string,
): Promise<CodeHolder> {
  const holder = await findCodeHolder(transaction.db, by, value);
  if (!holder) throw Refusal.of('errors.wrongCode', {}, 'code');
  await spend(transaction, holder.seal);
  return holder;
}
