import { readOwn } from '../../../contract/json.ts';
import { flattenMenu } from '../../../contract/page/menu.ts';
import type { Call } from '../../operations/Call.ts';
import type { Model } from '../../operations/Handler.ts';
import { readEntries, UNTOUCHED, type Entry } from '../entries.ts';
import { stateOf } from '../stateOf.ts';
import { isStudioPage } from './withPages.ts';

/** A live page's title. One that has placeholders is known by its ID alone. */
export function titleOfPage({ publications, translate }: Call, id: string): string {
  const title = publications.live.compiled.pages.get(id)?.title;
  return title && !title.values ? translate(title.key) : id;
}

/** Every page that has a default, a publication or a draft. */
export async function listPages(call: Call): Promise<Model<'PageRow'>[]> {
  const { publications } = call;
  const entries = await readEntries(call.db, 'page');
  const defaults = publications.files.project.pages;
  const { site, menu } = publications.live.compiled;
  const items = flattenMenu([...site.publicRoutes, ...menu]);
  const stored = [...entries].filter(([, { draft, published }]) => draft ?? published);

  return [...new Set([...defaults.keys(), ...stored.map(([id]) => id)])].sort().map((id) => {
    const { draft, revision, changedBy, changedAt }: Entry<'page'> = entries.get(id) ?? UNTOUCHED;
    const { state, problems } = stateOf(publications, 'page', id);
    return {
      ...{ id, problems, revision, changedBy, changedAt },
      title: titleOfPage(call, id),
      state: draft && state !== 'misfit' ? 'draft' : state,
      routes: items.filter((item) => readOwn(item, 'page') === id).map(({ path }) => path),
      isBuiltIn: defaults.has(id),
      isLocked: isStudioPage(id),
    };
  });
}
