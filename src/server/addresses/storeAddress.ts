import type { Db } from '../db/Db.ts';
import type { AddressDetails } from './checkAddress.ts';
import { readAddresses } from './queries.ts';

/** Adds an address, and gives its ID. A member's first is her default. */
export async function storeAddress(
  db: Db,
  memberId: number,
  details: AddressDetails,
): Promise<number> {
  const isDefault = (await readAddresses(db, memberId)).length === 0;
  const { id } = await db
    .insertInto('addresses')
    .values({ ...details, memberId, isDefault })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
