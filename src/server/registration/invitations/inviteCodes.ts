import { sql } from 'kysely';
import { compact } from '../../../contract/text/compact.ts';
import { POSITIONS, type Position } from '../../../plan/Position.ts';
import type { Db } from '../../db/Db.ts';
import { Refusal } from '../../errors/Refusal.ts';
import { isAreaOpen } from '../places.ts';

// The database gives each member 24 random hex digits. A code is the first 12, which find her, and
// the 4 of one area. So no code follows from her number, nor from another of her codes.
const OWNER_DIGITS = 12;
const AREA_DIGITS = 4;

export interface Invitation {
  inviterId: number;
  inviterName: string;
  area: Position;
}

function codeFor(key: string, area: Position): string {
  const start = OWNER_DIGITS + POSITIONS.indexOf(area) * AREA_DIGITS;
  // The last digit differs by area, so that two codes are never the same by chance.
  const last = (parseInt(key.charAt(OWNER_DIGITS + 3), 16) + POSITIONS.indexOf(area)) % 16;
  return key.slice(0, OWNER_DIGITS) + key.slice(start, start + 3) + last.toString(16).toUpperCase();
}

/** A member's code for one of her areas, in groups of four. Staff have none. */
export async function findInviteCode(
  db: Db,
  memberId: number,
  area: Position,
): Promise<string | undefined> {
  const own = db.selectFrom('profiles').select('inviteKey').where('id', '=', memberId);
  const key = (await own.executeTakeFirst())?.inviteKey;
  return key && codeFor(key, area).replace(/.{4}(?!$)/g, '$&-');
}

export async function renewInviteCodes(db: Db, memberId: number): Promise<void> {
  await db
    .updateTable('profiles')
    .set({ inviteKey: sql`default` })
    .where('id', '=', memberId)
    .execute();
}

/** Refuses a code that is wrong or renewed, a frozen member's, and one for an area that is closed. */
export async function requireInvitation(db: Db, typed: string): Promise<Invitation> {
  const code = compact(typed);
  const owners = await db
    .selectFrom('profiles')
    .innerJoin('users', 'users.id', 'profiles.id')
    .select(['users.id', 'name', 'inviteKey'])
    .where(sql`left(invite_key, ${sql.lit(OWNER_DIGITS)})`, '=', code.slice(0, OWNER_DIGITS))
    .where('isFrozen', '=', false)
    .execute();
  for (const { id, name, inviteKey } of owners) {
    const area = POSITIONS.find((one) => codeFor(inviteKey, one) === code);
    if (area && (await isAreaOpen(db, id, area))) return { inviterId: id, inviterName: name, area };
  }
  throw Refusal.of('errors.unknownInvitation', {}, 'inviteCode');
}
