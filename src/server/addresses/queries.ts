import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../db/Db.ts';
import { STATE_NAMES } from '../places/states.ts';

export type Address = Selectable<Tables['addresses']>;

/** Every read of addresses starts here, so none can reach another member's. */
export function addressesOf(
  db: Db,
  memberId: number,
): SelectQueryBuilder<Tables, 'addresses', Address> {
  return db.selectFrom('addresses').selectAll().where('memberId', '=', memberId);
}

export function findAddress(db: Db, memberId: number, id: number): Promise<Address | undefined> {
  return addressesOf(db, memberId).where('id', '=', id).executeTakeFirst();
}

/** All of a member's addresses: the default, then the newest. */
export function readAddresses(db: Db, memberId: number): Promise<Address[]> {
  return addressesOf(db, memberId).orderBy('isDefault', 'desc').orderBy('id', 'desc').execute();
}

/** An address on one line, as on a Malaysian envelope. A courier reads it, so it is never translated. */
export function writeAddress({
  street,
  district,
  postcode,
  city,
  state,
}: Pick<Address, 'street' | 'district' | 'postcode' | 'city' | 'state'>): string {
  const stateName = STATE_NAMES[state];
  const isNamedAgain = district === city || district === stateName;
  const parts = [street, isNamedAgain ? '' : district, `${postcode} ${city}`];
  return [...parts, stateName === city ? '' : stateName].filter(Boolean).join(', ');
}
