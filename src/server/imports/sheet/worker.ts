import { parentPort, workerData } from 'node:worker_threads';
import { toReply, type Request } from './toSheet.ts';

parentPort?.postMessage(await toReply(workerData as Request));
