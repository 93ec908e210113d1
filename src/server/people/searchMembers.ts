import { sql, type Expression, type SqlBool } from 'kysely';
import { compact } from '../../contract/text/compact.ts';
import { accountKey } from '../auth/accountKey.ts';
import { levelNames } from '../awards/planVersions.ts';
import type { Db } from '../db/Db.ts';
import { readPage } from '../db/readPage.ts';
import type { Call } from '../operations/Call.ts';
import type { Data, Input } from '../operations/Handler.ts';
import { readPhone, writePhone } from '../text/phone.ts';
import { withinDays } from '../time/days.ts';

export async function searchMembers(
  call: Call,
  input: Input<'searchMembers'>,
): Promise<Data<'searchMembers'>> {
  const { level, status, isServiceCenter } = input;
  const search = input.search?.trim();
  const query = call.db
    .selectFrom('members')
    .innerJoin('users', 'users.id', 'members.id')
    .leftJoin('users as sponsor', 'sponsor.id', 'sponsorId')
    .leftJoin('users as parent', 'parent.id', 'parentId')
    .select(['users.account as memberNo', 'users.name', 'users.phone', 'users.isFrozen'])
    .select(['level', 'isServiceCenter', 'position', 'joinedAt'])
    .select(['sponsor.account as sponsorNo', 'parent.account as parentNo'])
    .where((where) =>
      where.and({
        level,
        // A switch that is off asks for no filter.
        isServiceCenter: isServiceCenter || undefined,
        'users.isFrozen': status && status === 'frozen',
      }),
    )
    .where((where) => withinDays(where.ref('joinedAt'), input));

  const { rows, total } = await readPage(
    call.db,
    search ? query.where(await matching(call.db, search)) : query,
    input,
    {
      keys: { joinedAt: 'joinedAt' },
      unique: 'members.id',
    },
  );
  const nameOf = await levelNames(call);
  return {
    rows: rows.map(({ level: id, isFrozen, joinedAt, ...row }) => ({
      ...row,
      phone: row.phone && writePhone(row.phone),
      levelName: nameOf(id),
      status: isFrozen ? 'frozen' : 'active',
      joinedAt: joinedAt.toISOString(),
    })),
    total,
  };
}

/** A whole number, phone or ID number is found by an index. Only a name or an email needs a scan. */
async function matching(db: Db, search: string): Promise<Expression<SqlBool>> {
  const { rows } = await sql<{ id: number }>`
    select id from users where account_key = ${accountKey(search)}
    union select id from users where phone = ${readPhone(search) ?? null}
    union select id from profiles where id_number = ${compact(search)}`.execute(db);
  const isExact = sql<SqlBool>`users.id = any(${rows.map(({ id }) => id)}::integer[])`;
  if (rows.length > 0 && /\d/.test(compact(search))) return isExact;
  return sql<SqlBool>`(
    ${isExact} or users.email = ${search.toLowerCase()} or strpos(lower(users.name), lower(${search})) > 0
  )`;
}
