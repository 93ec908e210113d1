import { randomInt } from 'node:crypto';
import type { Context } from '../../Context.ts';
import { Refusal } from '../../errors/Refusal.ts';
import { compact } from '../../../contract/text/compact.ts';
import { later, MINUTE } from '../../time/Clock.ts';
import { attempt } from '../attempts.ts';
import { WRONG_CODES } from '../limits.ts';
import { digest, hashPassword, isPassword } from '../secrets.ts';

export const CODE_MINUTES = 10;
const MOST_TRIES = 5;

export type Purpose = 'register' | 'signIn' | 'resetPassword' | 'changePhone' | 'changeEmail';

/** What a code is good for. It is good for nothing else. */
export interface CodeUse {
  purpose: Purpose;
  /** The phone in E.164 or the email in lower case that it proves; for a reset, the account's key. */
  subject: string;
}

/** Spends a code that was found right. One that went to a member needs her `seal` as it is now. */
export type Spend = (transaction: Context, seal?: string) => Promise<void>;

const keyOf = ({ purpose, subject }: CodeUse): string => `${purpose} ${digest(subject)}`;

/** Makes a code, in place of any earlier one for the same use. `sendCode` also limits and sends it. */
export async function issueCode({ db, now }: Context, use: CodeUse, seal = ''): Promise<string> {
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  // A fast hash would hide six digits for no time at all.
  const codeHash = await hashPassword(code);
  const fresh = { codeHash, seal, tries: 0, expiresAt: later(now, CODE_MINUTES * MINUTE) };
  await db
    .insertInto('codes')
    .values({ key: keyOf(use), ...fresh })
    .onConflict((conflict) => conflict.column('key').doUpdateSet(fresh))
    .execute();
  return code;
}

/**
 * Refuses unless `typed` is the live code. Call it in a `prepare` step, so that a wrong try counts.
 * It gives the function that spends the code: call that in the transaction, so that the code works
 * once, and survives a refusal that is about something else.
 */
export async function checkCode(
  context: Context,
  use: CodeUse,
  typed: string,
  field = 'code',
): Promise<Spend> {
  const key = keyOf(use);
  const wrong = Refusal.of('errors.wrongCode', {}, field);
  let codeHash = '';
  const { isRight } = await attempt(context, WRONG_CODES, use.subject, async () => {
    // The try is counted first, so that guesses at once get no more than guesses in turn.
    codeHash = (await countTry(context, key, 1)) ?? '';
    return isPassword(compact(typed), codeHash);
  });
  if (!isRight) throw wrong;
  await countTry(context, key, -1);

  return async ({ db }, seal = '') => {
    const { numDeletedRows } = await db
      .deleteFrom('codes')
      .where('key', '=', key)
      .where('codeHash', '=', codeHash)
      .where('seal', '=', seal)
      .executeTakeFirst();
    if (numDeletedRows === 0n) throw wrong;
  };
}

/** Takes a try of a live code or gives one back, and gives the code's hash if it could. */
async function countTry(
  { db, now }: Context,
  key: string,
  change: 1 | -1,
): Promise<string | undefined> {
  const code = await db
    .updateTable('codes')
    .set((set) => ({ tries: set('tries', '+', change) }))
    .where('key', '=', key)
    .where('expiresAt', '>', now)
    .where((where) => where.between(where('tries', '+', change), 0, MOST_TRIES))
    .returning('codeHash')
    .executeTakeFirst();
  return code?.codeHash;
}
