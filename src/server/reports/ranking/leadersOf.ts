import type { Db } from '../../db/Db.ts';
import type { Range } from '../Extent.ts';
import { rankMembers, type Leader } from './rankMembers.ts';

const RANGES_KEPT = 1000n;

/** The last ranking that each server has in line. */
const lines = new WeakMap<Db, Promise<unknown>>();

/** The leaders of some closed days. They are worked out once, and then read from `rankings`. */
export async function leadersOf(db: Db, range: Range): Promise<Leader[]> {
  const kept = await findKept(db, range);
  if (kept) return kept;
  // An export's snapshot cannot write. Nor may it wait in line, for it keeps a connection.
  if (db.isTransaction) return rankMembers(db, range);

  // After a close many ask for the same days. In line, one ranks them and the others find that.
  const turn = (lines.get(db) ?? Promise.resolve()).then(
    async () => (await findKept(db, range)) ?? keep(db, range, await rankMembers(db, range)),
  );
  lines.set(
    db,
    turn.catch(() => undefined),
  );
  return turn;
}

async function findKept(db: Db, { from, to }: Range): Promise<Leader[] | undefined> {
  const kept = await db
    .selectFrom('rankings')
    .select('leaders')
    .where((where) => where.and({ firstDay: from, lastDay: to }))
    .executeTakeFirst();
  return kept?.leaders;
}

async function keep(db: Db, { from, to }: Range, leaders: Leader[]): Promise<Leader[]> {
  const added = await db
    .insertInto('rankings')
    .values({ firstDay: from, lastDay: to, leaders: JSON.stringify(leaders) })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (added)
    await db
      .deleteFrom('rankings')
      .where('id', '<=', added.id - RANGES_KEPT)
      .execute();
  return leaders;
}
