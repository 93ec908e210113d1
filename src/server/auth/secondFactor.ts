import assert from 'node:assert';
import { Secret, TOTP } from 'otpauth';
import type { Context } from '../Context.ts';
import { writeLog } from '../log/writeLog.ts';
import type { Call } from '../operations/Call.ts';
import { company } from '../settings/company.ts';
import { compact } from '../../contract/text/compact.ts';
import { forgive } from './attempts.ts';
import { WRONG_TOTP } from './limits.ts';
import { endSessionsOf } from './sessions.ts';
import { accountOf } from './users.ts';

/** What an authenticator app is set up with: a link for its camera, and the key for typing. */
export type Enrolment = { link: string; key: string };

export interface SecondFactor {
  secret: string;
  /** The secret as the database has it. */
  stored: string;
  isEnrolled: boolean;
}

/** A user's TOTP secret. If she has none she gets one, which holds once she has used a code of it. */
export async function secondFactorOf(
  { db, now, vault }: Call,
  userId: number,
): Promise<SecondFactor> {
  const fresh = vault.seal(new Secret({ size: 20 }).base32, userId);
  const { secret: stored, lastStep } = await db
    .insertInto('secondFactors')
    .values({ userId, secret: fresh, createdAt: now })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet({ userId }))
    .returning(['secret', 'lastStep'])
    .executeTakeFirstOrThrow();
  const secret = vault.open(stored, userId);
  assert(secret, 'another server encrypted this authenticator, with another SECRET_KEY');
  return { secret, stored, isEnrolled: lastStep !== null };
}

export async function describeEnrolment(
  { db }: Context,
  account: string,
  secret: string,
): Promise<Enrolment> {
  // In the link, a colon parts the issuer from the account.
  const issuer = (await company.read(db)).name.replaceAll(':', ' ');
  return {
    link: new TOTP({ issuer, label: account, secret }).toString(),
    key: secret.replace(/.{4}(?!$)/g, '$& '),
  };
}

/** Accepts the code of this half minute or of one beside it, and none as old as the last accepted. */
export async function spendTotp(
  { db, now }: Context,
  userId: number,
  { secret, stored }: SecondFactor,
  typed: string,
): Promise<boolean> {
  const [totp, token, timestamp] = [new TOTP({ secret }), compact(typed), now.getTime()];
  const drift = /^\d{6}$/.test(token) ? totp.validate({ token, timestamp, window: 1 }) : null;
  if (drift === null) return false;

  const step = totp.counter({ timestamp }) + drift;
  const { numUpdatedRows } = await db
    .updateTable('secondFactors')
    .set({ lastStep: step })
    .where('userId', '=', userId)
    .where('secret', '=', stored)
    .where((where) => where('lastStep', 'is', null).or('lastStep', '<', step))
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

/** Whoever knew her old password may have been shown a secret that she has not yet enrolled. */
export async function dropUnusedSecret({ db }: Context, userId: number): Promise<void> {
  await db
    .deleteFrom('secondFactors')
    .where('userId', '=', userId)
    .where('lastStep', 'is', null)
    .execute();
}

/** For a lost phone: signs her out, and leaves her to enrol again with a reissued password. */
export async function resetSecondFactor(context: Context, userId: number): Promise<void> {
  await context.db.deleteFrom('secondFactors').where('userId', '=', userId).execute();
  await forgive(context, WRONG_TOTP, String(userId));
  await endSessionsOf(context, userId);
  await writeLog(context, 'secondFactorReset', await accountOf(context.db, userId));
}
