import { levelNames } from '../awards/planVersions.ts';
import { findCenter } from '../centers/findCenter.ts';
import { found } from '../errors/Refusal.ts';
import { privateUrlOf } from '../files/privateUrlOf.ts';
import { packageDaysOf } from '../history/volumes.ts';
import { writeIdNumber } from '../members/idNumber.ts';
import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { writePhone } from '../text/phone.ts';
import { dayOf } from '../time/days.ts';

type Reader = Pick<Call, 'db' | 'now' | 'language'>;

/** Everything about a member. It is for herself and for administrators. */
export async function readProfile(reader: Reader, memberId: number): Promise<Model<'Profile'>> {
  const { db } = reader;
  const stored = await db
    .selectFrom('profiles')
    .innerJoin('users', 'users.id', 'profiles.id')
    .innerJoin('members', 'members.id', 'profiles.id')
    .select(['email', 'country', 'postcode', 'idType', 'idNumber', 'idAddress', 'agreementVersion'])
    .select([
      privateUrlOf('profiles.avatarId').as('avatar'),
      privateUrlOf('profiles.idFrontId').as('idFront'),
      privateUrlOf('profiles.idBackId').as('idBack'),
    ])
    .where('profiles.id', '=', memberId)
    .executeTakeFirst();
  const secrets = found(stored);
  return {
    ...secrets,
    idNumber: secrets.idNumber && writeIdNumber(secrets.idType, secrets.idNumber),
    ...(await readMembership(reader, memberId)),
    ownCenter: (await findCenter(db, memberId)) ?? null,
  };
}

/** A member's level, dates and place. Her phone number is whole, so mask it for anybody else. */
export async function readMembership(
  reader: Reader,
  memberId: number,
): Promise<Model<'Membership'>> {
  const { db, now } = reader;
  const { level, originalLevel, centerId, ...row } = await db
    .selectFrom('members')
    .innerJoin('users', 'users.id', 'members.id')
    .innerJoin('profiles', 'profiles.id', 'members.id')
    .leftJoin('users as sponsor', 'sponsor.id', 'sponsorId')
    .leftJoin('users as parent', 'parent.id', 'parentId')
    .select(['users.account as memberNo', 'users.name', 'users.phone', 'users.isFrozen'])
    .select(['nickname', 'state', 'isCompany', 'level', 'originalLevel', 'centerId'])
    .select(['joinedAt', 'activatedOn', 'position'])
    .select(['sponsor.account as sponsorNo', 'sponsor.name as sponsorName'])
    .select(['parent.account as parentNo', 'parent.name as parentName'])
    .select((query) =>
      query
        .selectFrom('members as direct')
        .select(({ fn }) => fn.countAll().as('count'))
        .where('direct.sponsorId', '=', memberId)
        .as('directCount'),
    )
    .where('members.id', '=', memberId)
    .executeTakeFirstOrThrow();
  const nameOf = await levelNames(reader);
  const days = await packageDaysOf(db, memberId, dayOf(now));
  const center = centerId === null ? undefined : await findCenter(db, centerId);
  return {
    ...row,
    phone: row.phone && writePhone(row.phone),
    levelName: nameOf(level),
    originalLevelName: nameOf(originalLevel),
    joinedAt: row.joinedAt.toISOString(),
    activatedOn: row.activatedOn ?? days.activatedOn,
    earnsFrom: days.earnsFrom,
    centerNo: center?.centerNo ?? null,
    centerName: center?.centerName ?? null,
    directCount: Number(row.directCount),
  };
}
