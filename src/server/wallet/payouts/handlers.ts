import { Readable } from 'node:stream';
import { sql } from 'kysely';
import { fromHundredths } from '../../../contract/amount.ts';
import { accountFilter } from '../../auth/accountKey.ts';
import type { Db } from '../../db/Db.ts';
import { readPage } from '../../db/readPage.ts';
import { sumOf } from '../../db/sumOf.ts';
import { found } from '../../errors/Refusal.ts';
import { XLSX_TYPE } from '../../exports/xlsx/writeXlsx.ts';
import { writeLog } from '../../log/writeLog.ts';
import { Download } from '../../operations/Download.ts';
import type { Handlers, Model } from '../../operations/Handler.ts';
import { withinDays } from '../../time/days.ts';
import { batches, readBatch, toBatch } from './batches.ts';
import { createBatch } from './createBatch.ts';
import { nextBatch, payouts, toPayout, totalOf } from './queries.ts';
import { markFailed, markPaid } from './settle.ts';

export const payoutHandlers = {
  async getNextPayoutBatch({ db }) {
    const rows = await nextBatch(db).execute();
    return { count: rows.length, total: fromHundredths(totalOf(rows)) };
  },
  createPayoutBatch: async (call) => readBatch(call.db, await createBatch(call)),
  getPayoutBatch: ({ db }, { id }) => readBatch(db, id),

  async listPayoutBatches({ db }, input) {
    const matching = batches(db).where((where) =>
      withinDays(where.ref('payoutBatches.createdAt'), input),
    );
    const { rows, total } = await readPage(db, matching, input, {
      keys: { createdAt: 'payoutBatches.createdAt' },
      unique: 'payoutBatches.id',
    });
    return { rows: rows.map(toBatch), total };
  },

  async downloadPayoutBatch(call, { id }) {
    const { number, text } = found(
      await call.db
        .selectFrom('payoutBatches')
        .select(['number', sql<string>`encode(file, 'base64')`.as('text')])
        .where('id', '=', id)
        .executeTakeFirst(),
    );
    await writeLog(call, 'payoutFileDownloaded', number);
    const bytes = Buffer.from(text, 'base64');
    const content = Readable.from(bytes, { objectMode: false });
    return new Download({
      name: `${number}.xlsx`,
      mediaType: XLSX_TYPE,
      size: bytes.length,
      content,
    });
  },

  async markPayoutBatchPaid(call, { id }) {
    await markPaid(call, { batchId: id });
    return readBatch(call.db, id);
  },
  async markPayoutBatchFailed(call, { id, reason }) {
    await markFailed(call, { batchId: id }, reason.trim());
    return readBatch(call.db, id);
  },
  async markPayoutFailed(call, { id, reason }) {
    await markFailed(call, { 'payouts.id': id }, reason.trim());
    return readPayout(call.db, id);
  },

  getPayout: ({ db }, { id }) => readPayout(db, id),

  async listPayouts({ db }, input) {
    const { batchId, status } = input;
    const accountKey = accountFilter(input.memberNo);
    const matching = payouts(db).where((where) =>
      where.and({ batchId, accountKey, 'payouts.status': status }),
    );
    const { rows, total } = await readPage(db, matching, input, {
      keys: { number: 'applications.number', payout: 'payout' },
      unique: 'payouts.id',
    });
    const { payout, fee } = await matching
      .clearSelect()
      .select([sumOf('payout').as('payout'), sumOf('fee').as('fee')])
      .where('payouts.status', '<>', 'failed')
      .executeTakeFirstOrThrow();
    const summary = { payout: fromHundredths(payout), fee: fromHundredths(fee) };
    return { rows: rows.map(toPayout), total, summary };
  },
} satisfies Partial<Handlers>;

async function readPayout(db: Db, id: number): Promise<Model<'Payout'>> {
  return toPayout(found(await payouts(db).where('payouts.id', '=', id).executeTakeFirst()));
}
