import { sql } from 'kysely';
import type { Db } from '../db/Db.ts';

export interface Column {
  name: string;
  /** As SQL spells it. */
  type: string;
  isFixedWidth: boolean;
}

export interface Table {
  name: string;
  /** Without those that the database computes. */
  columns: Column[];
}

export interface ForeignKey {
  table: string;
  name: string;
  definition: string;
}

/** What stands in Rattan's schema, apart from the record of migrations and an extension's own. */
const relations = sql`(
  select oid, relname, relkind from pg_class
  where relnamespace = (select oid from pg_namespace where nspname = current_schema())
    and not relispartition and not starts_with(relname, 'kysely_migration')
    and not exists (
      select from pg_depend
      where classid = 'pg_class'::regclass and objid = pg_class.oid and deptype = 'e'
    )
) as relations`;

export async function listTables(db: Db): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select relname as name, (
      select json_agg(json_build_object(
        'name', attname, 'type', format_type(atttypid, atttypmod), 'isFixedWidth', attlen > 0
      ) order by attnum)
      from pg_attribute
      where attrelid = relations.oid and attnum > 0 and not attisdropped and attgenerated = ''
    ) as columns
    from ${relations} where relkind in ('r', 'p') order by relname`.execute(db);
  return rows;
}

export async function listSequences(db: Db): Promise<{ name: string; step: bigint }[]> {
  const { rows } = await sql<{ name: string; step: bigint }>`
    select relname as name, seqincrement as step
    from ${relations} join pg_sequence on seqrelid = relations.oid order by relname`.execute(db);
  return rows;
}

export async function listForeignKeys(db: Db): Promise<ForeignKey[]> {
  const { rows } = await sql<ForeignKey>`
    select relname as table, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
    from ${relations} join pg_constraint on conrelid = relations.oid
    where contype = 'f' and conparentid = 0 order by pg_constraint.oid`.execute(db);
  return rows;
}
