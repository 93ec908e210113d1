import { sql, type NotNull } from 'kysely';
import { fromHundredths, type Hundredths } from '../../contract/amount.ts';
import type { Db } from '../db/Db.ts';
import { keepPlan } from '../db/keepPlan.ts';
import { readPage } from '../db/readPage.ts';
import type { Data, Input } from '../operations/Handler.ts';
import { withinDays } from '../time/days.ts';

/** One page of the entries of a member's available points, with sums over all pages. */
export async function readMovements(
  db: Db,
  memberId: number,
  input: Input<'listMovements'>,
): Promise<Data<'listMovements'>> {
  const { kind, cause } = input;
  const matching = db
    .selectFrom('entries')
    // Every entry has a posting, but only a left join is skipped when nothing reads it.
    .leftJoin('postings', 'postings.id', 'postingId')
    .where((where) => where.and({ memberId, account: 'available', kind, cause }))
    .where((where) => withinDays(where.ref('at').$notNull(), input))
    .$call(keepPlan);

  const { count, received, spent, isMixed } = await matching
    .select([
      sql<number>`count(*)::integer`.as('count'),
      sql<boolean | null>`min(kind) <> max(kind)`.as('isMixed'),
      sql<Hundredths>`coalesce(sum(greatest(amount, 0)), 0)::bigint`.as('received'),
      sql<Hundredths>`coalesce(sum(greatest(-amount, 0)), 0)::bigint`.as('spent'),
    ])
    .executeTakeFirstOrThrow();
  const { rows, total } = await readPage(
    db,
    matching
      .select(['entries.id', 'at', 'kind', 'cause', 'reference', 'amount', 'balance'])
      .$narrowType<{ at: NotNull; cause: NotNull; balance: NotNull }>(),
    input,
    // Running balances follow the entries' order, which clocks of two servers might not.
    { keys: { at: 'entries.id', amount: 'amount' }, unique: 'entries.id' },
    count,
  );

  return {
    rows: rows.map((row) => ({
      ...row,
      id: Number(row.id),
      at: row.at.toISOString(),
      amount: fromHundredths(row.amount),
      balance: fromHundredths(row.balance),
    })),
    total,
    // Points of different kinds are not worth the same, so their sum would mean nothing.
    summary: isMixed
      ? null
      : {
          received: fromHundredths(received),
          spent: fromHundredths(spent),
          amount: fromHundredths(received - spent),
        },
  };
}
