// Loaded into `rattan serve` by the crash test, as `Orders` in Life.ts describes. It sets the clock,
// and watches the statements go by, so that a kill can land on an exact one.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const orders = JSON.parse(process.env.CRASH_ORDERS);
  setClock(orders.startsAt);
  watch(await import('kysely'), orders);
}

function setClock(startsAt) {
  const RealDate = Date;
  const shift = startsAt - RealDate.now();
  const now = () => RealDate.now() + shift;
  globalThis.Date = new Proxy(RealDate, {
    construct: (_, given, made) =>
      Reflect.construct(RealDate, given.length ? given : [now()], made),
    get: (_, key) => (key === 'now' ? now : RealDate[key]),
  });
}

function die(lastWords) {
  writeSync(1, `killed ${lastWords}\n`);
  process.kill(process.pid, 'SIGKILL');
}

function watch({ CompiledQuery, DefaultQueryExecutor, PostgresDriver }, orders) {
  let commits = 0;
  let letClose;
  const isBusy = new Promise((resolve) => (letClose = resolve));
  if (!orders.closeAfter) letClose();

  // A server closes the due days as it starts. Held back, that meets the traffic.
  const { executeQuery } = DefaultQueryExecutor.prototype;
  DefaultQueryExecutor.prototype.executeQuery = async function (query, ...rest) {
    if (commits < orders.closeAfter && query.sql.includes('max(day) + 1 from closes')) await isBusy;
    return executeQuery.call(this, query, ...rest);
  };

  /** What the connection's transaction has done so far is kept between its statements. */
  function watched(execute) {
    let [closingDay, statementsLeft, hasKey] = [undefined, 0, false];
    return async (query, ...rest) => {
      const { sql, parameters } = query;
      if (closingDay && (sql === 'commit' || statementsLeft-- === 0)) die(`closing ${closingDay}`);
      if (sql.startsWith('insert into "closes"') && orders.dieInClose !== undefined) {
        closingDay = parameters.find((value) => /^\d{4}-\d\d-\d\d$/.test(value));
        statementsLeft = orders.dieInClose;
      }
      if (sql.startsWith('insert into "idempotency_keys"')) hasKey = true;
      if (orders.isSabotaged && sql.includes('"idempotency_keys"')) return { rows: [] };
      const isPayment = hasKey && sql === 'commit';
      if (sql === 'commit' || sql === 'rollback') hasKey = false;
      if (!isPayment) return execute(query, ...rest);

      const ordinal = (commits += 1);
      if (orders.isSabotaged && ordinal % 5 === 0) {
        await execute(CompiledQuery.raw('rollback'));
        return { rows: [] };
      }
      const result = await execute(query, ...rest);
      if (ordinal === orders.dieAfterCommit) die('committed');
      if (ordinal >= orders.closeAfter) letClose();
      return result;
    };
  }

  const known = new WeakSet();
  const { acquireConnection } = PostgresDriver.prototype;
  PostgresDriver.prototype.acquireConnection = async function (...given) {
    const connection = await acquireConnection.apply(this, given);
    if (!known.has(connection)) {
      known.add(connection);
      connection.executeQuery = watched(connection.executeQuery.bind(connection));
    }
    return connection;
  };
}
