import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../db/Db.ts';
import { privateUrlOf } from '../../files/privateUrlOf.ts';
import type { BankDetails } from '../tables.ts';

export type AccountRow = Selectable<Tables['collectionAccounts']> & { cardPhoto: string | null };

export const cardPhoto = privateUrlOf('collectionAccounts.cardPhotoId').as('cardPhoto');

/** Every read of accounts starts here, so none can reach another member's. */
export function accountsOf(
  db: Db,
  memberId: number,
): SelectQueryBuilder<Tables, 'collectionAccounts', AccountRow> {
  return db
    .selectFrom('collectionAccounts')
    .selectAll()
    .select(cardPhoto)
    .where('memberId', '=', memberId);
}

export function bankDetailsOf(account: AccountRow): BankDetails {
  const { paymentMethod, bankName, bankType, branch, accountNumber, accountName, cardPhotoId } =
    account;
  return { paymentMethod, bankName, bankType, branch, accountNumber, accountName, cardPhotoId };
}

/** Names an account without giving its number away. */
export function labelOf({ bankName, accountNumber }: BankDetails): string {
  return `${bankName} ···${accountNumber.slice(-4)}`;
}
