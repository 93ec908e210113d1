import { parse, type PGlite, protocol, type Results } from '@electric-sql/pglite';

const { serialize } = protocol;

/** A transaction is long from this many statements on. No call's is, but the demo's filling is. */
const LONG = 500;
/** A plan that suited a table's size must not outlive it by much. */
const PLANS_LAST = 10_000;

type Messages = Awaited<ReturnType<PGlite['execProtocolStream']>>;

interface Prepared {
  name: string;
  parameterTypes: number[];
  /** What the database said of its columns. */
  description: Messages;
}

/**
 * Runs statements, one at a time. PGlite parses and plans each anew, which costs more than running
 * a small one. So a long transaction keeps its statements prepared until it ends.
 */
export class Session {
  readonly #database: PGlite;
  readonly #prepared = new Map<string, Prepared>();
  #statementsSoFar = 0;

  constructor(database: PGlite) {
    this.#database = database;
  }

  async run(text: string, parameters: unknown[]): Promise<Results | undefined> {
    const database = this.#database;
    this.#statementsSoFar = database.isInTransaction() ? this.#statementsSoFar + 1 : 0;
    if (this.#statementsSoFar % PLANS_LAST === 0) await this.#forget();

    // As with a PostgreSQL server, a text without parameters may hold several statements.
    if (parameters.length === 0) return (await database.exec(text)).at(-1);
    if (this.#statementsSoFar < LONG) return database.query(text, parameters);

    const { name, parameterTypes, description } =
      this.#prepared.get(text) ?? (await this.#prepare(text));
    const values = parameterTypes.map((type, index) => {
      const value = parameters[index] ?? null;
      return value === null ? null : (database.serializers[type] ?? String)(value);
    });
    const messages = await this.#send([
      serialize.bind({ statement: name, values }),
      serialize.execute({}),
    ]);
    return parse.parseResults([...description, ...messages], database.parsers)[0];
  }

  async #prepare(text: string): Promise<Prepared> {
    const name = `s${this.#prepared.size}`;
    const description = await this.#send([
      serialize.parse({ name, text }),
      serialize.describe({ type: 'S', name }),
    ]);
    const prepared = {
      name,
      parameterTypes: parse.parseDescribeStatementResults(description),
      description,
    };
    this.#prepared.set(text, prepared);
    return prepared;
  }

  async #forget(): Promise<void> {
    if (this.#prepared.size === 0) return;
    await this.#send(
      [...this.#prepared.values()].map(({ name }) => serialize.close({ type: 'S', name })),
    );
    this.#prepared.clear();
  }

  #send(messages: Uint8Array[]): Promise<Messages> {
    const batch = Buffer.concat([...messages, serialize.sync()]);
    return this.#database.execProtocolStream(batch, { syncToFs: false });
  }
}
