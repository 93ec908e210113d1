import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../db/Db.ts';
import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { sumUp } from './sumUp.ts';

type Row = Pick<
  Selectable<Tables['imports']>,
  'id' | 'fileName' | 'status' | 'progress' | 'failure' | 'findings' | 'createdAt'
> & { uploadedBy: string };

export function allImports(db: Db): SelectQueryBuilder<Tables, 'imports' | 'users', Row> {
  return db
    .selectFrom('imports')
    .innerJoin('users', 'users.id', 'uploadedBy')
    .select(['imports.id', 'fileName', 'status', 'progress', 'failure', 'findings'])
    .select(['imports.createdAt', 'users.name as uploadedBy']);
}

export function toImport(
  { translate }: Call,
  { failure, findings, createdAt, ...row }: Row,
): Model<'Import'> {
  return {
    ...row,
    ...(findings ?? sumUp({ ignored: [] }, [], 0)),
    failure: failure && translate(failure.message, failure.values),
    createdAt: createdAt.toISOString(),
  };
}
