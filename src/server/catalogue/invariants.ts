import { sql } from 'kysely';
import type { Invariants } from '../audit/Invariants.ts';

export const catalogueInvariants = {
  stock: sql`
    select series_no || ' #' || variants.id as fault
    from variants
      join products on products.id = product_id
      left join (
        select variant_id, sum(change) as total, bool_and(stock = running) as is_unbroken,
          -sum(change) filter (where cause in ('ordered', 'returned')) as ordered
        from (
          select *, sum(change) over (partition by variant_id order by id) as running
          from stock_movements
        ) as movements
        group by variant_id
      ) as moved on variant_id = variants.id
    where stock <> coalesce(total, 0) or sold <> coalesce(ordered, 0) or not is_unbroken`,
} satisfies Partial<Invariants>;
