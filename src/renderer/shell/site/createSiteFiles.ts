import type { i18n as Translator } from 'i18next';
import { readOwn } from '../../../contract/json.ts';
import type { Page } from '../../../contract/page/page.ts';
import type { Site } from '../../../contract/page/site.ts';
import type { Texts } from '../../../contract/text/createTranslator.ts';
import { createStore, type Store } from '../../runtime/createStore.ts';
import { fetchJson } from './fetchJson.ts';
import { fetchSite } from './fetchSite.ts';

/** A site's pages and texts, as the server has them now. It knows nothing of routes. */
export interface SiteFiles {
  site: Pick<Store<Site>, 'get' | 'subscribe'>;
  /** Learns of new and changed pages. If that fails, what is known stays in use. */
  reload: () => Promise<void>;
  /** Null if the site has no such page. */
  loadPage: (id: string) => Promise<Page | null>;
  /** Fetches a language's texts, and then changes to it. */
  speak: (language: string) => Promise<void>;
}

export function createSiteFiles(
  first: Site,
  folder: URL,
  translator: Translator,
  adjust = (fetched: Site): Site => fetched,
): SiteFiles {
  const site = createStore(first);
  const pages = new Map<string, Promise<Page>>();
  const textFiles = new Map<string, string>();
  let reloading: Promise<void> | undefined;
  let wanted = translator.language;

  async function addTexts(from: Site, language: string): Promise<void> {
    const name = from.texts[language];
    if (name === undefined || textFiles.get(language) === name) return;
    const texts = await fetchJson<Texts>(new URL(name, folder));
    translator.addResourceBundle(language, 'translation', texts);
    textFiles.set(language, name);
  }

  async function replaceSite(): Promise<void> {
    const next = adjust(await fetchSite(folder, 'no-cache'));
    await addTexts(next, translator.language);
    if (JSON.stringify(next) !== JSON.stringify(site.get())) site.set(next);
  }

  function reload(): Promise<void> {
    reloading ??= replaceSite().finally(() => (reloading = undefined));
    return reloading;
  }

  async function fetchPage(id: string): Promise<Page | null> {
    const name = readOwn(site.get().pages, id);
    if (typeof name !== 'string') return null;
    const page = pages.get(name) ?? fetchJson<Page>(new URL(name, folder));
    pages.set(name, page);
    page.catch(() => pages.delete(name));
    return page;
  }

  return {
    site,
    reload: () => reload().catch(() => undefined),
    // An asset is named by its content, so a missing one means that the site has moved on.
    async loadPage(id) {
      await reloading?.catch(() => undefined);
      return (await fetchPage(id).catch(() => null)) ?? reload().then(() => fetchPage(id));
    },
    async speak(language) {
      wanted = language;
      const add = (): Promise<void> => addTexts(site.get(), language);
      await add().catch(() => reload().then(add));
      if (wanted === language && translator.language !== language) {
        await translator.changeLanguage(language);
      }
    },
  };
}
