import type { Selectable, SelectQueryBuilder } from 'kysely';
import { fromHundredths } from '../../../contract/amount.ts';
import type { Application } from '../../approvals/tables.ts';
import type { Db, Tables } from '../../db/Db.ts';
import { privateUrlOf } from '../../files/privateUrlOf.ts';
import type { Model } from '../../operations/Handler.ts';

type Row = Selectable<Tables['remittances']> &
  Pick<Application, 'number' | 'status' | 'reason' | 'appliedAt' | 'decidedAt'> & {
    receipt: string | null;
  };

export function remittances(
  db: Db,
): SelectQueryBuilder<Tables, 'remittances' | 'applications', Row> {
  return db
    .selectFrom('remittances')
    .innerJoin('applications', 'applications.id', 'remittances.id')
    .selectAll('remittances')
    .select(['number', 'status', 'reason', 'appliedAt', 'decidedAt'])
    .select(privateUrlOf('remittances.receiptId').as('receipt'));
}

export function readRemittance(db: Db, id: number): Promise<Row> {
  return remittances(db).where('remittances.id', '=', id).executeTakeFirstOrThrow();
}

export function toRemittance(row: Row): Model<'Remittance'> {
  const { id, number, status, kind, currency, reference, receipt, remarks, reason } = row;
  return {
    ...{ id, number, status, kind, currency, reference, receipt, remarks, reason },
    amount: fromHundredths(row.amount),
    points: fromHundredths(row.points),
    appliedAt: row.appliedAt.toISOString(),
    decidedAt: row.decidedAt?.toISOString() ?? null,
  };
}
