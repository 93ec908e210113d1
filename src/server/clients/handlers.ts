import type { Selectable, Updateable } from 'kysely';
import { randomSecret } from '../auth/secrets.ts';
import { violates } from '../db/failures.ts';
import { readPage } from '../db/readPage.ts';
import { found, Refusal } from '../errors/Refusal.ts';
import { writeLog } from '../log/writeLog.ts';
import type { Call } from '../operations/Call.ts';
import type { Handlers, Model } from '../operations/Handler.ts';
import type { ClientTables } from './tables.ts';
import { webAppOf } from './webAppOf.ts';

type Table = ClientTables['clients'];
type Client = Model<'Client'>;

const SECRET_BYTES = 18;

export const clientHandlers = {
  async listClients(call, input) {
    const all = call.db.selectFrom('clients').selectAll();
    const paging = { order: 'ascending' as const, ...input };
    const sorting = { keys: { id: 'id' }, unique: 'id' };
    const { rows, total } = await readPage(call.db, all, paging, sorting);
    return { rows: rows.map((row) => toClient(call, row)), total };
  },

  async addClient(call, { name, key }) {
    const taken = Refusal.of('errors.nameTaken', {}, 'key');
    if (key === webAppOf(call.project.settings.profile?.stamp).key) throw taken;
    const added = await call.db
      .insertInto('clients')
      .values({ name: name.trim(), key, secret: randomSecret(SECRET_BYTES) })
      .returningAll()
      .executeTakeFirstOrThrow()
      .catch((error: unknown) => {
        throw violates(error, 'one_client_per_key') ? taken : error;
      });
    await writeLog(call, 'clientAdded', key, { name: added.name });
    return toClient(call, added);
  },

  async renameClient(call, { id, name }) {
    const before = await lockClient(call, id);
    const after = await update(call, id, { name: name.trim() });
    await writeLog(call, 'clientChanged', after.key, { before: before.name, name: after.name });
    return null;
  },

  async renewClientSecret(call, { id }) {
    const { key, isOriginal } = await lockClient(call, id);
    if (isOriginal) throw Refusal.of('errors.webAppFixed');
    await writeLog(call, 'clientSecretRenewed', key);
    return update(call, id, { secret: randomSecret(SECRET_BYTES) });
  },

  async setClientEnabled(call, { id, enabled }) {
    const { key, isOriginal } = await lockClient(call, id);
    if (isOriginal) throw Refusal.of('errors.webAppFixed');
    await update(call, id, { enabled });
    await writeLog(call, 'clientChanged', key, { enabled });
    return null;
  },

  async deleteClient(call, { id }) {
    const { key, name, isOriginal } = await lockClient(call, id);
    if (isOriginal) throw Refusal.of('errors.originalData');
    await call.db.deleteFrom('clients').where('id', '=', id).execute();
    await writeLog(call, 'clientDeleted', key, { name });
    return null;
  },
} satisfies Partial<Handlers>;

async function lockClient(call: Call, id: number): Promise<Client> {
  const client = call.db.selectFrom('clients').selectAll().where('id', '=', id).forUpdate();
  return toClient(call, found(await client.executeTakeFirst()));
}

async function update(call: Call, id: number, changes: Updateable<Table>): Promise<Client> {
  const change = call.db.updateTable('clients').set(changes).where('id', '=', id);
  return toClient(call, await change.returningAll().executeTakeFirstOrThrow());
}

function toClient({ project, translate }: Call, row: Selectable<Table>): Client {
  const webApp = webAppOf(project.settings.profile?.stamp);
  return {
    id: row.id,
    name: row.name ?? translate('clients.webApp'),
    key: row.key ?? webApp.key,
    secret: row.secret ?? webApp.secret,
    status: row.enabled ? 'enabled' : 'disabled',
    isOriginal: row.key === null,
  };
}
