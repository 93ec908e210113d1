import type { ContractOperation } from '../../../../generators/contract/Contract.ts';
import { planStarter } from '../../../../generators/scaffold/plan/planStarter.ts';
import { flattenMenu, isTurnedOn } from '../../../contract/page/menu.ts';
import { Refusal } from '../../errors/Refusal.ts';
import type { Call } from '../../operations/Call.ts';
import type { Handlers } from '../../operations/Handler.ts';
import { inEachLanguage } from '../../text/Names.ts';
import { Change } from '../Change.ts';
import { readEntry } from '../entries.ts';
import { beginPageChange } from './beginPageChange.ts';
import { listPages } from './listPages.ts';
import { defaultOf } from './versionsOf.ts';
import { isStudioPage } from './withPages.ts';

function servedOperations({ project, features }: Call): ContractOperation[] {
  return [...project.contract.operations.values()].filter((operation) =>
    isTurnedOn(operation, features),
  );
}

export const pageHandlers = {
  async listPages(call, { search = '', state }) {
    const wanted = search.trim().toLowerCase();
    const rows = (await listPages(call)).filter(
      (row) =>
        (state === undefined || row.state === state) &&
        [row.id, row.title, ...row.routes].some((text) => text.toLowerCase().includes(wanted)),
    );
    return { rows, total: rows.length };
  },

  getStartingPoints: (call) => ({
    operations: servedOperations(call)
      .filter(({ tags }) => !tags.includes('studio'))
      .map(({ id, summary = '' }) => ({ id, summary }))
      .sort((a, b) => a.id.localeCompare(b.id, 'en')),
  }),

  async createPage(call, { id, operation: name, titles }) {
    const operation = servedOperations(call).find((one) => one.id === name);
    if (!operation) throw Refusal.of('errors.notFound', {}, 'operation');
    const change = await Change.begin(call);
    const { draft, published } = await readEntry(call.db, 'page', id);
    if (isStudioPage(id) || (draft ?? published ?? defaultOf(call.publications, id))) {
      throw Refusal.of('errors.nameTaken', {}, 'id');
    }

    const { source, title, texts } = planStarter(call.publications.live.compiled, operation);
    const labels = [...texts].map(([key, en]) => ({ key, ...inEachLanguage(() => en) }));
    await change.draft(id, { source, texts: [{ key: title, ...titles }, ...labels] });
    return change.finish('draftSaved', id);
  },

  async publishPage(call, input) {
    const { change, entry } = await beginPageChange(call, input);
    if (!entry.draft) throw Refusal.of('errors.noDraft');
    await change.publish('page', input.id, entry.draft, { dropsDraft: true });
    return change.finish('pagePublished', input.id);
  },

  async discardPageDraft(call, input) {
    const { change, entry } = await beginPageChange(call, input);
    if (!entry.draft) throw Refusal.of('errors.noDraft');
    await change.draft(input.id, null);
    return change.finish('draftDiscarded', input.id);
  },

  async resetPage(call, input) {
    const { id } = input;
    const { change, entry } = await beginPageChange(call, input);
    const hasDefault = defaultOf(call.publications, id) !== undefined;
    if (!entry.draft && !entry.published) {
      throw Refusal.of(hasDefault ? 'errors.originalData' : 'errors.notFound');
    }
    const item = flattenMenu(call.publications.live.compiled.menu).find(({ page }) => page === id);
    if (item && !hasDefault) throw Refusal.of('errors.pageInMenu', { route: item.path });

    if (entry.published) await change.publish('page', id, null, { dropsDraft: true });
    else await change.draft(id, null);
    return change.finish('pageReset', id);
  },
} satisfies Partial<Handlers>;
