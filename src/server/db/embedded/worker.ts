// PGlite computes without yielding, so it gets a thread of its own and the server keeps answering.
import { parentPort, workerData } from 'node:worker_threads';
import { readOwn } from '../../../contract/json.ts';
import type { Reply, Request } from './messages.ts';
import { openDurable } from './openDurable.ts';
import { Session } from './Session.ts';

const send = (reply: Reply): void => parentPort?.postMessage(reply);
const database = await openDurable(String(workerData), (reason) => {
  send({ crash: reason });
  process.exit(1);
});
const session = new Session(database);

async function answer(request: Request): Promise<void> {
  if (request === 'close') {
    await database.close();
    process.exit(0);
  }
  try {
    const last = await session.run(request.sql, request.parameters);
    const { rows = [], command = '', affectedRows = 0 } = last ?? {};
    send({ result: { rows, command, rowCount: affectedRows } });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const [code, constraint] = [readOwn(error, 'code'), readOwn(error, 'constraint')];
    send({ failure: { message, code, constraint } });
  }
}

parentPort?.on('message', (request: Request) => void answer(request));
send('ready');
