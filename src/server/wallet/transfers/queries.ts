import type { Selectable, SelectQueryBuilder } from 'kysely';
import { fromHundredths, type Hundredths } from '../../../contract/amount.ts';
import type { Db, Tables } from '../../db/Db.ts';
import { readPage } from '../../db/readPage.ts';
import { balanceBefore } from '../../ledger/balanceBefore.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Data, Input, Model } from '../../operations/Handler.ts';
import { maskName } from '../../text/mask.ts';
import { numberFilter } from '../../text/numberFilter.ts';
import { withinDays } from '../../time/days.ts';

type Row = Selectable<Tables['transfers']> &
  Record<'fromMemberNo' | 'fromName' | 'toMemberNo' | 'toName', string> & { before: Hundredths };
type Parties = Record<'sender' | 'recipient', Tables['users']>;

export async function readTransfer(call: Call, id: number): Promise<Model<'Transfer'>> {
  const row = await transfers(call.db).where('transfers.id', '=', id).executeTakeFirstOrThrow();
  return toTransfer(call, row);
}

/** One page of the transfers in which the caller stands on the given side. */
export async function readTransfers(
  call: Call,
  side: 'fromId' | 'toId',
  input: Input<'listTransfersOut'>,
): Promise<Data<'listTransfersOut'>> {
  const number = numberFilter(input.number);
  const matching = transfers(call.db)
    .where((where) => where.and({ [side]: callerOf(call).id, kind: input.kind, number }))
    .where((where) => withinDays(where.ref('at'), input));
  const { rows, total } = await readPage(call.db, matching, input, {
    keys: { at: 'at', points: 'points' },
    unique: 'transfers.id',
  });
  return { rows: rows.map((row) => toTransfer(call, row)), total };
}

function transfers(db: Db): SelectQueryBuilder<Tables & Parties, 'transfers' | keyof Parties, Row> {
  return db
    .selectFrom('transfers')
    .innerJoin('users as sender', 'sender.id', 'fromId')
    .innerJoin('users as recipient', 'recipient.id', 'toId')
    .selectAll('transfers')
    .select(['sender.account as fromMemberNo', 'sender.name as fromName'])
    .select(['recipient.account as toMemberNo', 'recipient.name as toName'])
    .select(balanceBefore('transfers.postingId').as('before'));
}

function toTransfer(call: Call, row: Row): Model<'Transfer'> {
  const { id, number, fromMemberNo, toMemberNo, kind, points, fee, remarks } = row;
  return {
    ...{ id, number, fromMemberNo, toMemberNo, kind, remarks },
    at: row.at.toISOString(),
    fromName: maskName(row.fromName),
    toName: maskName(row.toName),
    points: fromHundredths(points),
    fee: fromHundredths(fee),
    received: fromHundredths(points - fee),
    balanceBefore: row.fromId === callerOf(call).id ? fromHundredths(row.before) : null,
  };
}
