import type { Site } from '../../../contract/page/site.ts';
import { matchLanguage } from '../../../contract/text/matchLanguage.ts';
import type { ValueStorage } from '../../storage/createStorage.ts';

const NAME = 'language';
const PARAMETER = 'lang';

export function keepLanguage(storage: ValueStorage, language: string): void {
  storage.write(NAME, language);
}

/** The language to start in: the URL's, which is then stored, or the stored one, or the default. */
export function startingLanguage(site: Site, storage: ValueStorage): string {
  const offered = (tag: unknown): string | undefined =>
    typeof tag === 'string' ? matchLanguage(tag, site.languages) : undefined;
  const asked = offered(takeFromUrl());
  if (asked !== undefined) keepLanguage(storage, asked);
  return asked ?? offered(storage.read(NAME)) ?? site.defaultLanguage;
}

/** Left in the URL, it would undo her next choice at every reload. */
function takeFromUrl(): string | null {
  const url = new URL(location.href);
  // On a static site the route, and its query with it, stand in the fragment.
  const [route = '', query] = url.hash.startsWith('#/') ? url.hash.split(/\?(.*)/) : [];
  const inRoute = new URLSearchParams(query);
  const tag = url.searchParams.get(PARAMETER) ?? inRoute.get(PARAMETER);
  if (tag === null) return null;
  url.searchParams.delete(PARAMETER);
  inRoute.delete(PARAMETER);
  if (query !== undefined) url.hash = `${route}?${inRoute.toString()}`.replace(/\?$/, '');
  history.replaceState(history.state, '', url);
  return tag;
}

/** A language's name in itself, which whoever needs it can read. */
export function nameOfLanguage(tag: string): string {
  const locale = new Intl.Locale(tag);
  // Chinese is known by its script rather than by a country.
  const named = locale.language === 'zh' ? `zh-${locale.maximize().script ?? 'Hans'}` : tag;
  return new Intl.DisplayNames([tag], { type: 'language' }).of(named) ?? tag;
}
