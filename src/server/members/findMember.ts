import type { Selectable } from 'kysely';
import { accountKey } from '../auth/accountKey.ts';
import type { Db, Tables } from '../db/Db.ts';
import { privateUrlOf } from '../files/privateUrlOf.ts';

export interface Member extends Selectable<Tables['members']> {
  memberNo: string;
  name: string;
  isFrozen: boolean;
  /** The address of a private file: only she and administrators can open it. */
  avatar: string | null;
  country: string;
}

/** A member by her ID, or by her number however it was typed. Staff are not members. */
export function findMember(
  db: Db,
  by: { id: number } | { memberNo: string },
): Promise<Member | undefined> {
  return db
    .selectFrom('members')
    .innerJoin('users', 'users.id', 'members.id')
    .innerJoin('profiles', 'profiles.id', 'members.id')
    .selectAll('members')
    .select(['account as memberNo', 'name', 'isFrozen', 'country'])
    .select(privateUrlOf('profiles.avatarId').as('avatar'))
    .where((where) =>
      'id' in by
        ? where('members.id', '=', by.id)
        : where('accountKey', '=', accountKey(by.memberNo)),
    )
    .executeTakeFirst();
}
