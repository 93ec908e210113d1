// The lines of a backup file, which docs/backup.md describes. A released version is read for ever.

export const FORMAT = 'rattan-backup';
export const VERSION = 1;

export interface Header {
  format: typeof FORMAT;
  version: typeof VERSION;
  takenAt: string;
  migrations: string[];
}

/** The rows that follow it are this table's. */
export interface TableLine {
  table: string;
  columns: string[];
}

export interface SequenceLine {
  sequence: string;
  next: string;
}

/** What a backup holds, for the operator to recognise it by. */
export interface Summary {
  takenAt: string;
  tables: number;
  rows: number;
}

/** Rows travel between the database and the file in batches of at most about this many bytes. */
export const BATCH_BYTES = 2 * 1024 * 1024;

/** Values are spelt alike, and long work is left alone, whatever the server's own settings. */
export const SETTINGS = /* sql */ `
  set local timezone = 'UTC';
  set local datestyle = 'ISO, YMD';
  set local intervalstyle = 'postgres';
  set local bytea_output = 'hex';
  set local extra_float_digits = 3;
  set local statement_timeout = 0;
  set local idle_in_transaction_session_timeout = 0`;
