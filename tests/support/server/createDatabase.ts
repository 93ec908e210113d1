import { inject } from 'vitest';
import { createDataFolder } from './createDataFolder.ts';
import { createOnServer } from './createOnServer.ts';
import type { Template } from './Template.ts';
import type { TestDatabase } from './TestDatabase.ts';

/**
 * A database of one's own: on PostgreSQL in the `postgres` project, and otherwise embedded.
 * Without a template it holds no data.
 */
export function createDatabase(template?: Template): Promise<TestDatabase> {
  const server = inject('postgresUrl');
  return server ? createOnServer(server, template) : createDataFolder(template);
}
