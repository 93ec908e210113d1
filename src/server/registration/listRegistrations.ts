import { sql } from 'kysely';
import type { Position } from '../../plan/Position.ts';
import { accountKey } from '../auth/accountKey.ts';
import { levelNames } from '../awards/planVersions.ts';
import { readPage } from '../db/readPage.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Data, Input } from '../operations/Handler.ts';
import { maskPhone } from '../text/mask.ts';
import { writePhone } from '../text/phone.ts';
import { withinDays } from '../time/days.ts';

export async function listRegistrations(
  call: Call,
  input: Input<'listRegistrations'>,
): Promise<Data<'listRegistrations'>> {
  const search = input.search?.trim() ?? '';
  const matching = call.db
    .selectFrom('members')
    .innerJoin('users', 'users.id', 'members.id')
    .innerJoin('profiles', 'profiles.id', 'members.id')
    .innerJoin('users as sponsor', 'sponsor.id', 'sponsorId')
    .select(['users.account as memberNo', 'users.name', 'users.phone', 'level', 'position'])
    .select(['sponsor.account as sponsorNo', 'isInvited', 'joinedAt'])
    .where('registeredBy', '=', callerOf(call).id)
    .where((where) => withinDays(where.ref('joinedAt'), input))
    .where((where) =>
      where('users.accountKey', '=', accountKey(search)).or(
        sql<boolean>`strpos(lower(users.name), lower(${search})) > 0`,
      ),
    )
    .$narrowType<{ position: Position }>();
  const { rows, total } = await readPage(call.db, matching, input, {
    keys: { joinedAt: 'joinedAt' },
    unique: 'members.id',
  });
  const nameOf = await levelNames(call);
  return {
    rows: rows.map(({ level, phone, joinedAt, ...row }) => ({
      ...row,
      phone: phone && maskPhone(writePhone(phone)),
      levelName: nameOf(level),
      joinedAt: joinedAt.toISOString(),
    })),
    total,
  };
}
