import type { Selectable } from 'kysely';
import type { Db, Tables } from '../../db/Db.ts';
import { found } from '../../errors/Refusal.ts';

export type CurrencyRow = Selectable<Tables['currencies']>;

/** Withdrawals are paid in it, and it cannot be deleted. */
export const RINGGIT = 'MYR';

/** How much of a currency one point is worth. */
export async function rateOf(db: Db, code: string): Promise<number> {
  const currency = db.selectFrom('currencies').select('rate').where('code', '=', code);
  return Number(found(await currency.executeTakeFirst()).rate);
}

export function readCurrencies(db: Db): Promise<CurrencyRow[]> {
  return db.selectFrom('currencies').selectAll().orderBy('id').execute();
}
