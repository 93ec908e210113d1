import { sql } from 'kysely';
import type { Db } from '../../db/Db.ts';
import { NOBODY, type Above } from './preorder.ts';

export interface Trees {
  parents: Above;
  sponsors: Above;
}

const ROW_BYTES = 12;

/** Both trees as they stand, packed by the database so that no object is made for a member. */
export async function readTrees(db: Db): Promise<Trees> {
  const { rows } = await sql<{ lastId: number | null; packed: Uint8Array | null }>`
    select max(id) as last_id, string_agg(
      int4send(id) || int4send(coalesce(parent_id, 0)) || int4send(coalesce(sponsor_id, 0)), ''::bytea
    ) as packed
    from members`.execute(db);
  const parents = new Int32Array((rows[0]?.lastId ?? 0) + 1).fill(NOBODY);
  const sponsors = parents.slice();
  const { buffer, byteOffset, byteLength } = rows[0]?.packed ?? new Uint8Array();
  const view = new DataView(buffer, byteOffset, byteLength);
  for (let at = 0; at < byteLength; at += ROW_BYTES) {
    const id = view.getInt32(at);
    parents[id] = view.getInt32(at + 4);
    sponsors[id] = view.getInt32(at + 8);
  }
  return { parents, sponsors };
}
