import { sql, type RawBuilder } from 'kysely';
import type { Invariants } from '../audit/Invariants.ts';
import { COLUMNS, type Tree } from '../trees/links.ts';

/** Each depth being one more than the one above also proves that there is no cycle. */
function faultyLinks(tree: Tree): RawBuilder<unknown> {
  const { above, depth, jump } = COLUMNS[tree];
  return sql`
    select 'member ' || member.id || ${sql.lit(` ${tree}`)} as fault
    from members member
    left join members above on above.id = member.${above}
    left join members jump on jump.id = above.${jump}
    left join members next on next.id = jump.${jump}
    where member.${depth} <> coalesce(above.${depth} + 1, 0)
      or member.${jump} is distinct from case
        when above.id is null then member.id
        when above.${depth} - jump.${depth} = jump.${depth} - next.${depth} then next.id
        else above.id
      end`;
}

export const teamInvariants = {
  treeLinks: sql`
    ${faultyLinks('placement')}
    union all
    ${faultyLinks('sponsor')}
    union all
    select 'member ' || member.id || ' edge'
    from members member join members parent on parent.id = member.parent_id
    where member.edge_id <> case
      when parent.position = member.position then parent.edge_id else parent.id
    end`,
} satisfies Partial<Invariants>;
