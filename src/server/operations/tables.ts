import type { ColumnType } from 'kysely';

export interface OperationTables {
  idempotencyKeys: {
    userId: number;
    operation: string;
    key: string;
    fingerprint: string;
    answer: ColumnType<unknown, string, never>;
    createdAt: Date;
  };
}
