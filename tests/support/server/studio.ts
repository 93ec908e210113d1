import { flattenMenu } from '../../../src/contract/page/menu.ts';
import type { Site } from '../../../src/contract/page/site.ts';
import type { Api } from './Api.ts';

export const labels = (en: string) => ({
  'zh-cn': `${en}简`,
  'zh-tw': `${en}繁`,
  en,
  ja: `${en}日`,
});
export const text = (key: string, en: string) => ({ key, ...labels(en) });

export const NOTICES = 'title: heading\nbody:\n  - list:\n      call: listNotices\n';

/** Saves a draft on top of whatever the page is now, and gives its ID and revision. */
export async function draft(admin: Api, id: string, source: string, texts = [text('heading', id)]) {
  const { data } = await admin.send('getPageDraft', { id });
  const { revision } =
    data ?? (await admin.get('createPage', { id, operation: 'listNotices', titles: labels(id) }));
  return admin.get('savePageDraft', { id, revision, source, texts });
}

export async function publish(...drafting: Parameters<typeof draft>) {
  return drafting[0].get('publishPage', await draft(...drafting));
}

/** The site as a browser gets it from one server. */
export async function fetchSite(url: string) {
  const read = async (name: string) => (await fetch(`${url}/ui/${name}`)).json();
  const site = (await read('site.json')) as Site;
  return {
    ...site,
    page: (id: string) => read(site.pages[id]!),
    say: async (key: string, language = 'en') => (await read(site.texts[language]!))[key],
  };
}

export async function menuOf(caller: Api) {
  return flattenMenu((await caller.get('getMyMenu')).menu);
}

export async function menuRow(admin: Api, id: string) {
  return flattenMenu((await admin.get('getMenuList')).rows).find((row) => row.id === id)!;
}

/** Sends an item's form as it stands, with some changes. */
export async function changeItem(admin: Api, id: string, changes: object) {
  const { kind, revision, parent, page, path, address, titles, icon, permissions, ...rest } =
    await menuRow(admin, id);
  const { hidden, affix, bar } = rest;
  return admin.send('saveMenuItem', {
    ...{ id, kind, revision, parent, page, path, address, titles, icon, permissions },
    ...{ hidden, affix, bar, ...changes },
  });
}
