import { REVERSIBLE } from '../../../plan/Award.ts';
import type { Line } from '../../../plan/Line.ts';
import type { Refund } from '../../../plan/Order.ts';
import type { Db } from '../../db/Db.ts';
import { insertColumns } from '../../db/insertColumns.ts';
import type { Day } from '../../time/days.ts';

/** Completes a buy-back with the lines that its order paid. */
export async function withLines(db: Db, buyBack: Omit<Refund, 'lines'>): Promise<Refund> {
  const rows = await db
    .selectFrom('awardLines')
    .select(['id', 'memberId as member', 'award', 'amount', 'base', 'rate', 'planVersion', 'depth'])
    .where('day', '=', buyBack.countedOn)
    .where('volumeId', '=', buyBack.order.id)
    .where('award', 'in', REVERSIBLE)
    .orderBy('id')
    .execute();
  const { id: order, buyer: source } = buyBack.order;
  return {
    ...buyBack,
    lines: rows.map((row) => ({ ...row, order, source, depth: row.depth ?? undefined })),
  };
}

export function saveLines(db: Db, day: Day, lines: readonly Line[]): Promise<void> {
  return insertColumns(db, 'awardLines', lines, {
    day: ['date', () => day],
    memberId: ['integer', (line) => line.member],
    award: ['text', (line) => line.award],
    amount: ['bigint', (line) => line.amount],
    base: ['bigint', (line) => line.base],
    rate: ['integer', (line) => line.rate],
    planVersion: ['integer', (line) => line.planVersion],
    volumeId: ['integer', (line) => line.order],
    sourceId: ['integer', (line) => line.source],
    depth: ['integer', (line) => line.depth],
    claimed: ['bigint', (line) => line.claimed],
    cap: ['bigint', (line) => line.cap],
    carryLeft: ['bigint', (line) => line.carries?.[0]],
    carryRight: ['bigint', (line) => line.carries?.[1]],
    carryThird: ['bigint', (line) => line.carries?.[2]],
    firstVolumeId: ['integer', (line) => line.firstOrder],
    reverses: ['bigint', (line) => line.reverses?.id],
  });
}
