import { sql } from 'kysely';
import type { Books } from '../../../plan/Books.ts';
import { climbLayers } from '../../../plan/climb.ts';
import type { Layer } from '../../../plan/Layers.ts';
import type { Order } from '../../../plan/Order.ts';
import type { Db } from '../../db/Db.ts';
import { insertColumns, ROWS_AT_ONCE } from '../../db/insertColumns.ts';

/** Reads the layers of everybody whose layers these orders can reach. */
export async function loadLayers(db: Db, books: Books, orders: readonly Order[]): Promise<void> {
  const reached = new Set<number>();
  for (const { kind, buyer } of orders) {
    if (kind !== 'package') continue;
    climbLayers(books.members, buyer, books.plan.layerDepth, (member) => reached.add(member));
  }
  const memberIds = [...reached].sort((a, b) => a - b);
  while (memberIds.length > 0) {
    const layers = await db
      .selectFrom('layers')
      .select(['memberId as member', 'depth', 'area', 'pv', 'volumeId as order', 'isComplete'])
      .where(sql<boolean>`member_id = any(${memberIds.splice(0, ROWS_AT_ONCE)})`)
      .execute();
    for (const layer of layers) books.layers.add(layer);
  }
}

export function saveLayers(db: Db, layers: readonly Layer[]): Promise<void> {
  return insertColumns(
    db,
    'layers',
    layers.toSorted((a, b) => a.member - b.member),
    {
      memberId: ['integer', (layer) => layer.member],
      depth: ['integer', (layer) => layer.depth],
      area: ['smallint', (layer) => layer.area],
      pv: ['bigint', (layer) => layer.pv],
      volumeId: ['integer', (layer) => layer.order],
      isComplete: ['boolean', (layer) => layer.isComplete],
    },
    sql`on conflict (member_id, depth) do update set is_complete = excluded.is_complete`,
  );
}
