import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../db/Db.ts';
import type { BankDetails } from '../tables.ts';

export type AccountRow = Selectable<Tables['collectionAccounts']>;

/** Every read of accounts starts here, so none can reach another member's. */
export function accountsOf(
  db: Db,
  memberId: number,
): SelectQueryBuilder<Tables, 'collectionAccounts', AccountRow> {
  return db.selectFrom('collectionAccounts').selectAll().where('memberId', '=', memberId);
}

export function bankDetailsOf(account: AccountRow): BankDetails {
  const { paymentMethod, bankName, bankType, branch, accountNumber, accountName } = account;
  return { paymentMethod, bankName, bankType, branch, accountNumber, accountName };
}

/** Names an account without giving its number away. */
export function labelOf({ bankName, accountNumber }: BankDetails): string {
  return `${bankName} ···${accountNumber.slice(-4)}`;
}
