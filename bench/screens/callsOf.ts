import assert from 'node:assert';
import type { Browser } from 'playwright-core';
import { hashPassword, randomSecret } from '../../src/server/auth/secrets.ts';
import { startSession } from '../../src/server/auth/sessions.ts';
import type { Db } from '../../src/server/db/Db.ts';
import { memberNoOf } from '../../src/server/seed/seedTree.ts';
import { platformContent } from '../../tests/support/server/platformContent.ts';
import { recordCalls, type Recorded } from './recordCalls.ts';
import type { Visitor } from './visitors.ts';

interface Item {
  path?: string;
  children?: Item[];
  meta: { hidden?: boolean };
}

/** Every call of a member's screens, named by its screen and operation. */
export async function callsOf(
  browser: Browser,
  { db, url }: { db: Db; url: string },
  { id, records, further }: Visitor,
): Promise<Map<string, Recorded>> {
  const password = randomSecret();
  const passwordHash = await hashPassword(password);
  await db.updateTable('users').set({ passwordHash }).where('id', '=', id).execute();
  const authorization = `Bearer ${await startSession({ db, now: new Date() }, id)}`;
  const answer = await fetch(`${url}/system/menu/my/1.6.1`, { headers: { authorization } });
  const { data } = (await answer.json()) as { data: { menu: Item[] } };
  const addresses = [...routesOf(data.menu), ...records];
  const screens = await recordCalls(browser, url, { account: memberNoOf(id), password }, addresses);

  const { operations } = (await platformContent()).project.contract;
  const ids = new Map([...operations.values()].map(({ id: name, path }) => [path, name]));
  const calls = new Map<string, Recorded>();
  for (const [index, screen] of screens.entries()) {
    const route = addresses[index]?.replace(/[/?=][\d-]+$|\?.*/, '');
    for (const call of screen) {
      const { pathname } = new URL(call.url);
      let name = `${route} ${ids.get(pathname) ?? pathname}`;
      while (calls.has(name)) name += '′';
      calls.set(name, call);
    }
  }
  assert(calls.size >= addresses.length, 'screens make calls');

  const headers = { authorization, 'content-type': 'application/json' };
  for (const [name, [operation, input]] of Object.entries(further)) {
    const address = `${url}${operations.get(operation)?.path}`;
    calls.set(name, { url: address, method: 'POST', headers, body: JSON.stringify(input) });
  }
  return calls;
}

function routesOf(items: readonly Item[]): string[] {
  return items.flatMap(({ path, children, meta }) =>
    children?.length ? routesOf(children) : path && !meta.hidden ? [path] : [],
  );
}
