import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../db/Db.ts';
import { COLUMNS, type Tree } from './links.ts';

/**
 * SQL for the ID of a member's ancestor at a depth: herself at her own, and null below it.
 * It takes a logarithmic number of steps. Columns that are passed in must name their table.
 */
export function ancestorAt(
  tree: Tree,
  memberId: unknown,
  wanted: unknown,
): RawBuilder<number | null> {
  const { above, depth, jump } = COLUMNS[tree];
  // `offset 0` keeps each step an index lookup, whatever the planner believes of the table's size.
  return sql`(
    with recursive climb (id, depth, wanted) as (
      select climber.id, climber.${depth}, ${wanted}::integer
      from members climber where climber.id = ${memberId}
      union all
      select case when step.reach >= wanted then step.jump else step.above end,
        case when step.reach >= wanted then step.reach else climb.depth - 1 end, wanted
      from climb, lateral (
        select ${above} as above, ${jump} as jump,
          (select target.${depth} from members target where target.id = here.${jump}) as reach
        from members here where here.id = climb.id offset 0
      ) step
      where climb.depth > greatest(wanted, 0)
    )
    select climb.id from climb where climb.depth = wanted
  )`;
}

/** Whether a member is `topId` herself, or anywhere below her in one tree. */
export async function isAtOrBelow(
  db: Db,
  tree: Tree,
  memberId: number,
  topId: number,
): Promise<boolean> {
  const found = ancestorAt(tree, memberId, sql`top.${COLUMNS[tree].depth}`);
  const { rows } = await sql`
    select from members top where top.id = ${topId} and top.id = ${found}`.execute(db);
  return rows.length > 0;
}

/** Whether a member is `topId` herself, or below her in either tree. */
export async function isInTeam(db: Db, memberId: number, topId: number): Promise<boolean> {
  return (
    (await isAtOrBelow(db, 'placement', memberId, topId)) ||
    isAtOrBelow(db, 'sponsor', memberId, topId)
  );
}
