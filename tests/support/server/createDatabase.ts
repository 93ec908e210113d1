import { inject } from 'vitest';
import type { DatabaseLocation } from '../../../src/server/db/openDatabase.ts';
import { createDataFolder } from './createDataFolder.ts';
import { createOnServer } from './createOnServer.ts';
import type { Template } from './Template.ts';

export interface TestDatabase<Location = DatabaseLocation> {
  location: Location;
  drop: () => Promise<void>;
}

/**
 * A database of one's own: on PostgreSQL in the `postgres` project, and otherwise embedded.
 * Without a template it holds no data.
 */
export function createDatabase(template?: Template): Promise<TestDatabase> {
  const server = inject('postgresUrl');
  return server ? createOnServer(server, template) : createDataFolder(template);
}
