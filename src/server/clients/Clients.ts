import type { Stamp } from '../../contract/wire/profile.ts';
import type { Db } from '../db/Db.ts';
import { Refusal } from '../errors/Refusal.ts';
import type { Clock } from '../time/Clock.ts';
import type { ClientTables } from './tables.ts';
import { webAppOf } from './webAppOf.ts';

/** How long a change on another server may go unseen here, in milliseconds. */
const KEPT_FOR = 5000;

type Row = Pick<ClientTables['clients'], 'key' | 'secret'> & { enabled: boolean };

/** The apps that may sign calls. It is a short-lived copy of their table, so a call costs no query. */
export class Clients {
  readonly #db: Db;
  readonly #clock: Clock;
  readonly #webApp: { key: string; secret: string };
  #copy: { at: number; rows: Promise<Row[]> } | undefined;

  constructor(db: Db, clock: Clock, stamp: Stamp | undefined) {
    this.#db = db;
    this.#clock = clock;
    this.#webApp = webAppOf(stamp);
  }

  /** The secret of the app with this key, or a refusal. The web app's never depends on the table. */
  async secretOf(key = this.#webApp.key): Promise<string> {
    if (key === this.#webApp.key) return this.#webApp.secret;
    const app = (await this.#read()).find((row) => row.key === key);
    if (!app?.secret) throw Refusal.of('errors.unknownApp');
    if (!app.enabled) throw Refusal.of('errors.appDisabled');
    return app.secret;
  }

  /** Call it once a change has been committed. */
  forget(): void {
    this.#copy = undefined;
  }

  #read(): Promise<Row[]> {
    const now = this.#clock().getTime();
    if (!this.#copy || Math.abs(now - this.#copy.at) >= KEPT_FOR) {
      const rows = this.#db.selectFrom('clients').select(['key', 'secret', 'enabled']).execute();
      // Its callers get the failure. The next one asks again.
      rows.catch(() => this.forget());
      this.#copy = { at: now, rows };
    }
    return this.#copy.rows;
  }
}
