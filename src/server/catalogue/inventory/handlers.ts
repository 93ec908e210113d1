import { readPage } from '../../db/readPage.ts';
import { found, Refusal } from '../../errors/Refusal.ts';
import { writeLog } from '../../log/writeLog.ts';
import type { Call } from '../../operations/Call.ts';
import type { Handlers, Model } from '../../operations/Handler.ts';
import { inLanguage } from '../../text/Names.ts';
import { matchesSearch } from '../matchesSearch.ts';
import { offers, readOffers, type Offer } from '../offers.ts';
import { moveStock } from '../stock.ts';

export const stockHandlers = {
  async listStock({ db, language }, input) {
    const { search, atMost } = input;
    const matching = offers(db).where(matchesSearch(search));
    const query = atMost === undefined ? matching : matching.where('stock', '<=', atMost);
    const { rows, total } = await readPage(db, query, input, {
      keys: { stock: 'stock', sales: 'sold' },
      unique: 'variants.id',
    });
    return { rows: rows.map((offer) => toRow(offer, language)), total };
  },

  getStock: (call, { id }) => readStock(call, id),

  async adjustStock(call, { id, change, reason: typed }) {
    const reason = typed.trim();
    const isMoved = await moveStock(call, id, change, 'adjusted', reason);
    const row = await readStock(call, id);
    const { seriesNo, stock } = row;
    if (!isMoved) throw Refusal.of('errors.stockBelowZero', { stock }, 'change');
    await writeLog(call, 'stockAdjusted', seriesNo, { variantId: id, change, stock, reason });
    return row;
  },

  async listStockMovements({ db }, input) {
    const query = db
      .selectFrom('stockMovements')
      .leftJoin('users', 'users.id', 'actorId')
      .select([
        'stockMovements.id',
        'at',
        'cause',
        'change',
        'stock',
        'reference',
        'account as actor',
      ])
      .where('variantId', '=', input.variantId);
    // IDs are in the order of time, and indexed.
    const sorting = { keys: { at: 'stockMovements.id' }, unique: 'stockMovements.id' };
    const { rows, total } = await readPage(db, query, input, sorting);
    return {
      rows: rows.map((row) => ({ ...row, id: Number(row.id), at: row.at.toISOString() })),
      total,
    };
  },
} satisfies Partial<Handlers>;

async function readStock({ db, language }: Call, id: number): Promise<Model<'StockRow'>> {
  return toRow(found((await readOffers(db, [id])).get(id)), language);
}

function toRow(offer: Offer, language: string): Model<'StockRow'> {
  const { variantId: id, seriesNo, stock, sold: sales, isOnSale } = offer;
  const name = inLanguage(offer.names, language);
  return {
    id,
    seriesNo,
    name,
    variantName: inLanguage(offer.variantNames, language),
    stock,
    sales,
    isOnSale,
  };
}
