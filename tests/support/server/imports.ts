import { runImports } from '../../../src/server/imports/runImports.ts';
import type { Platform } from '../../../src/server/Platform.ts';
import type { Api } from './Api.ts';
import { upload } from './upload.ts';

/** Uploads a file of members and runs its dry run. `confirm` then runs the import. */
export async function dryRun(platform: Platform, admin: Api, file: string | Buffer, query = '') {
  const { data } = await upload(admin, `/fileImport${query}`, file);
  const { id } = data;
  await runImports(platform);
  const { rows: found } = await admin.get('listImportProblems', { id, pageSize: 200 });
  async function confirm() {
    await admin.get('confirmImport', { id });
    await runImports(platform);
    return admin.get('getImport', { id });
  }
  const discard = () => admin.get('discardImport', { id });
  return { ...(await admin.get('getImport', { id })), found, confirm, discard };
}
