import type { RawBuilder } from 'kysely';
import type { Model } from '../operations/Handler.ts';

/**
 * For each check, a query with one row, `fault`, for each record that breaks it. Being a single
 * statement, it sees one moment of a database that is in use.
 */
export type Invariants = Record<Model<'AuditCheck'>['check'], RawBuilder<unknown>>;
