import { stringify } from 'yaml';
import { found } from '../../errors/Refusal.ts';
import { contentsOf, type PageEdit } from '../Edit.ts';
import type { Entry } from '../entries.ts';
import type { Publications } from '../Publications.ts';

/** A page as its file has it. */
export function defaultOf({ files }: Publications, id: string): PageEdit | undefined {
  const { pages } = files.project;
  return pages.has(id) ? { source: pages.get(id)?.text ?? '', texts: [] } : undefined;
}

/** A page as it is being served. */
export function liveOf(publications: Publications, id: string): PageEdit | undefined {
  return contentsOf(publications.live.active, 'page').get(id) ?? defaultOf(publications, id);
}

/** What an editor goes on from. A page that has none of these does not exist. */
export function latestOf(publications: Publications, id: string, entry: Entry<'page'>): PageEdit {
  return found(entry.draft ?? entry.published ?? defaultOf(publications, id));
}

/** A page's source and its texts as one text, in which a difference is easy to read. */
export function documentOf(page: PageEdit | undefined): string {
  if (!page) return '';
  const source = `${page.source.replaceAll('\r\n', '\n').trimEnd()}\n`;
  const texts = page.texts.map((text) => {
    const { key, en, ja } = text;
    return { key, 'zh-cn': text['zh-cn'], 'zh-tw': text['zh-tw'], en, ja };
  });
  return texts.length === 0 ? source : `${source}---\n${stringify(texts, { lineWidth: 0 })}`;
}
