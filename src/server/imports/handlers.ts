import type { JsonObject } from '../../contract/json.ts';
import { readPage } from '../db/readPage.ts';
import { found, Refusal } from '../errors/Refusal.ts';
import { tidyName } from '../files/nameFile.ts';
import { writeLog } from '../log/writeLog.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Handlers, Model } from '../operations/Handler.ts';
import { COLUMNS } from './members/columns.ts';
import { allImports, toImport } from './queries.ts';
import { MOST_MEGABYTES } from './sheet/Sheet.ts';
import { sheetTemplate } from './sheet/sheetTemplate.ts';

/** Each waiting file is kept in the database. */
const MOST_WAITING = 10;
const LONGEST_NAME = 120;

export const importHandlers = {
  getImportTemplate: (call) => sheetTemplate(call, call.translate('imports.templateName'), COLUMNS),

  uploadImport: {
    async prepare(_, { file, dateOrder }) {
      const { name, bytes } = await file.read(MOST_MEGABYTES);
      if (bytes.length === 0) throw Refusal.of('errors.emptyFile', {}, 'file');
      return async (call) => {
        const { db, now, language } = call;
        const waiting = await db
          .selectFrom('imports')
          .select('id')
          .where('content', 'is not', null)
          .execute();
        if (waiting.length >= MOST_WAITING)
          throw Refusal.of('errors.importsWaiting', { limit: MOST_WAITING });
        const { id, fileName } = await db
          .insertInto('imports')
          .values({
            fileName: [...tidyName(name)].slice(0, LONGEST_NAME).join('') || '?',
            content: bytes,
            dateOrder,
            language,
            status: 'checking',
            uploadedBy: callerOf(call).id,
            createdAt: now,
          })
          .returning(['id', 'fileName'])
          .executeTakeFirstOrThrow();
        await writeLog(call, 'importUploaded', fileName);
        return readImport(call, { id });
      };
    },
  },

  getImport: readImport,

  async listImports(call, input) {
    const sorting = { keys: { createdAt: 'imports.createdAt' }, unique: 'imports.id' };
    const { rows, total } = await readPage(call.db, allImports(call.db), input, sorting);
    return { rows: rows.map((row) => toImport(call, row)), total };
  },

  async listImportProblems({ db, translate }, input) {
    const query = db.selectFrom('importProblems').selectAll().where('importId', '=', input.id);
    const { order = 'ascending' } = input;
    const { rows, total } = await readPage(
      db,
      query,
      { ...input, prop: 'row', order },
      { keys: { row: 'row' }, unique: 'id' },
    );
    return {
      rows: rows.map(({ id, row, header, value, message, placeholders }) => ({
        ...{ id, row, value, column: header },
        message: translate(message, JSON.parse(placeholders) as JsonObject),
      })),
      total,
    };
  },

  async confirmImport(call, { id }) {
    const { numUpdatedRows } = await call.db
      .updateTable('imports')
      .set({ status: 'importing', progress: 0, confirmedBy: callerOf(call).id })
      .where((where) => where.and({ id, status: 'ready' }))
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw Refusal.of('errors.importNotReady');
    const confirmed = await readImport(call, { id });
    await writeLog(call, 'importConfirmed', confirmed.fileName);
    return confirmed;
  },

  async discardImport(call, { id }) {
    const { fileName } = await readImport(call, { id });
    const { numUpdatedRows } = await call.db
      .updateTable('imports')
      .set({ status: 'discarded', content: null, aliveAt: null })
      .where('id', '=', id)
      .where('status', 'not in', ['importing', 'done'])
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw Refusal.of('errors.importBegun');
    await call.db.deleteFrom('importProblems').where('importId', '=', id).execute();
    await writeLog(call, 'importDiscarded', fileName);
    return null;
  },
} satisfies Partial<Handlers>;

async function readImport(call: Call, { id }: { id: number }): Promise<Model<'Import'>> {
  return toImport(
    call,
    found(await allImports(call.db).where('imports.id', '=', id).executeTakeFirst()),
  );
}
