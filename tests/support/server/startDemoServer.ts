import { afterAll } from 'vitest';
import { startServer } from '../../../src/server/start/startServer.ts';
import { createDataFolder } from './createDataFolder.ts';
import { platformContent } from './platformContent.ts';
import { demoOfToday } from './Template.ts';

/** Serves a copy of the demo for one test file, on the real clock, which a browser shares. */
export async function startDemoServer() {
  const { location, drop } = await createDataFolder(demoOfToday);
  const { url, platform, stop } = await startServer({
    ...{ project: await platformContent(), database: location, demo: true },
    ...{ host: '127.0.0.1', port: 0, log: { level: 'error', stream: process.stderr } },
  });
  afterAll(() => stop().finally(drop));
  return { url, platform };
}
