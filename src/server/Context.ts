import type { Db } from './db/Db.ts';

/** What every service needs: where it writes, when, and for whom. */
export interface Context {
  /** During a write, its transaction. */
  db: Db;
  now: Date;
  /** Missing for a visitor, and for the server's own work. */
  caller?: { id: number } | undefined;
  /** The network address that the call came from. */
  address?: string | undefined;
  /** Hears of each line that is written to the log. */
  onLog?: () => void;
}
