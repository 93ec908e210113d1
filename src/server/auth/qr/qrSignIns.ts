import type { Selectable } from 'kysely';
import type { Context } from '../../Context.ts';
import type { Call } from '../../operations/Call.ts';
import { later, MINUTE } from '../../time/Clock.ts';
import { countTry } from '../attempts.ts';
import { QR_CODES } from '../limits.ts';
import { digest } from '../secrets.ts';
import type { AuthTables } from '../tables.ts';

const GOOD_FOR = 2 * MINUTE;

export type QrSignIn = Selectable<AuthTables['qrSignIns']>;
type Status = QrSignIn['status'];

/** The code on the screen. Anyone may see it, and it does not give away the browser's secret. */
export function codeOf(secret: string): string {
  return digest(`qr ${secret}`);
}

export function findQrSignIn({ db }: Context, code: string): Promise<QrSignIn | undefined> {
  return db
    .selectFrom('qrSignIns')
    .selectAll()
    .where('codeHash', '=', digest(code))
    .executeTakeFirst();
}

/** Starts the two minutes, and notes which browser asks. */
export async function openQrSignIn(call: Call, code: string): Promise<QrSignIn> {
  await countTry(call, QR_CODES);
  const { db, now, address, client } = call;
  const codeHash = digest(code);
  return db
    .insertInto('qrSignIns')
    .values({
      codeHash,
      status: 'waiting',
      userAgent: client?.userAgent,
      address,
      createdAt: now,
      expiresAt: later(now, GOOD_FOR),
    })
    .onConflict((conflict) => conflict.column('codeHash').doUpdateSet({ codeHash }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Moves a live code on, and says whether it could. Of several callers at once, one can. */
export async function moveQrSignIn(
  { db, now }: Context,
  code: string,
  { from, to, userId }: { from: Status; to: Status; userId: number },
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('qrSignIns')
    .set({ status: to, userId })
    .where('codeHash', '=', digest(code))
    .where('status', '=', from)
    .where('expiresAt', '>', now)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

export function statusAt(now: Date, { status, expiresAt }: QrSignIn): Status | 'expired' {
  return expiresAt <= now && (status === 'waiting' || status === 'confirmed') ? 'expired' : status;
}
