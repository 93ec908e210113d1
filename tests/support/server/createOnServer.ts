import { randomUUID } from 'node:crypto';
import pg from 'pg';
import type { TestDatabase } from './TestDatabase.ts';
import type { Template } from './Template.ts';

/** A new database on a PostgreSQL server. Without a template it is not even migrated. */
export async function createOnServer(server: string, template?: Template): Promise<TestDatabase> {
  const name = `rattan_test_${randomUUID().replaceAll('-', '')}`;
  await connected(server, async (client) => {
    const original = template ? await prepare(client, server, template) : 'template1';
    await client.query(`create database ${name} template ${original}`);
  });
  return {
    location: { url: urlOf(server, name) },
    drop: () => connected(server, (client) => client.query(`drop database ${name} with (force)`)),
  };
}

/** Gives the template's database, in place of any older one. Others wait until `client` ends. */
async function prepare(client: pg.Client, server: string, template: Template): Promise<string> {
  const prefix = `rattan_template_${template.name}_`;
  const name = prefix + template.version();
  await client.query('select pg_advisory_lock(hashtext($1))', [prefix]);
  const { rows } = await client.query<{ datname: string }>(
    'select datname from pg_database where starts_with(datname, $1)',
    [prefix],
  );
  if (rows.some(({ datname }) => datname === name)) return name;

  for (const { datname } of rows) await client.query(`drop database ${datname} with (force)`);
  const draft = `${prefix}draft`;
  await client.query(`create database ${draft}`);
  await template.fill({ url: urlOf(server, draft) });
  await client.query(`alter database ${draft} rename to ${name}`);
  return name;
}

async function connected(server: string, work: (client: pg.Client) => Promise<unknown>) {
  const client = new pg.Client(server);
  await client.connect();
  await work(client).finally(() => client.end());
}

const urlOf = (server: string, name: string) =>
  Object.assign(new URL(server), { pathname: name }).href;
