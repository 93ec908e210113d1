import { violates } from '../../db/failures.ts';
import { readPage } from '../../db/readPage.ts';
import { found, Refusal } from '../../errors/Refusal.ts';
import { writeLog } from '../../log/writeLog.ts';
import type { Call } from '../../operations/Call.ts';
import type { Handlers, Model } from '../../operations/Handler.ts';
import { inLanguage } from '../../text/Names.ts';
import { RINGGIT, type CurrencyRow } from './queries.ts';

export const currencyHandlers = {
  async listCurrencies(call, input) {
    const all = call.db.selectFrom('currencies').selectAll();
    const paging = { order: 'ascending' as const, ...input };
    const sorting = { keys: { code: 'code' }, unique: 'id' };
    const { rows, total } = await readPage(call.db, all, paging, sorting);
    return { rows: rows.map((row) => toCurrency(call, row)), total };
  },

  async addCurrency(call, { code, names, rate }) {
    const added = await call.db
      .insertInto('currencies')
      .values({ code: code.toUpperCase(), names: JSON.stringify(names), rate: String(rate) })
      .returningAll()
      .executeTakeFirstOrThrow()
      .catch((error: unknown) => {
        if (!violates(error, 'one_of_each_currency')) throw error;
        throw Refusal.of('errors.duplicateCurrency', {}, 'code');
      });
    await writeLog(call, 'currencySaved', `${added.code} ${rate}`, { rate });
    return toCurrency(call, added);
  },

  async updateCurrency(call, { id, names, rate }) {
    const before = await lockCurrency(call, id);
    const changed = await call.db
      .updateTable('currencies')
      .set({ names: JSON.stringify(names), rate: String(rate) })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
    await writeLog(call, 'currencySaved', `${before.code} ${before.rate} → ${rate}`, { rate });
    return toCurrency(call, changed);
  },

  async deleteCurrency(call, { id }) {
    const { code } = await lockCurrency(call, id);
    if (code === RINGGIT) throw Refusal.of('errors.originalData');
    await call.db.deleteFrom('currencies').where('id', '=', id).execute();
    await writeLog(call, 'currencyDeleted', code);
    return null;
  },
} satisfies Partial<Handlers>;

async function lockCurrency({ db }: Call, id: number): Promise<CurrencyRow> {
  const currency = db.selectFrom('currencies').selectAll().where('id', '=', id).forUpdate();
  return found(await currency.executeTakeFirst());
}

function toCurrency({ language }: Call, row: CurrencyRow): Model<'Currency'> {
  const name = inLanguage(row.names, language);
  return { ...row, name, rate: Number(row.rate), isOriginal: row.code === RINGGIT };
}
