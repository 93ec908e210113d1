import { isMap, isSeq, parse, parseDocument, type YAMLSeq } from 'yaml';
import { isRecord, readOwn } from '../../../src/contract/json.ts';
import { flattenMenu } from '../../../src/contract/page/menu.ts';
import type { MenuItemSource, MenuSource } from '../../language/menu.ts';
import type { SourceFile } from '../../source/SourceFile.ts';
import { YAML_STYLE } from './toYaml.ts';

// Each of these adds what is new to a file that its owner has edited, and changes nothing in it.

/** Adds the texts that no file of the language has yet. */
export function mergeTexts(edited: SourceFile, fresh: string, known: ReadonlySet<string>): string {
  const texts = isRecord(edited.value) ? { ...edited.value } : {};
  let isChanged = false;
  for (const [group, entries] of Object.entries(JSON.parse(fresh) as Record<string, object>)) {
    const added = Object.entries(entries).filter(([name]) => !known.has(`${group}.${name}`));
    if (added.length === 0) continue;
    const own = texts[group];
    texts[group] = { ...(isRecord(own) ? own : {}), ...Object.fromEntries(added) };
    isChanged = true;
  }
  return isChanged ? `${JSON.stringify(texts, null, 2)}\n` : edited.text;
}

/** Adds the settings of the operations that have none, and follows the contract to its new file. */
export function mergeSettings(edited: string, fresh: string): string {
  const document = parseDocument(edited);
  const planned = parseDocument(fresh);
  const before = document.toString(YAML_STYLE);
  const operations = planned.get('operations');
  for (const { key, value } of isMap(operations) ? operations.items : []) {
    const path = ['operations', String(readOwn(key, 'value'))];
    if (!document.hasIn(path)) document.setIn(path, value);
  }
  if (planned.has('contract')) document.set('contract', planned.get('contract'));
  else document.delete('contract');

  const after = document.toString(YAML_STYLE);
  return after === before ? edited : after;
}

/** Adds the items of new pages, each to its group if the menu still has that. */
export function mergeMenu(edited: string, fresh: string, isNew: (page: string) => boolean): string {
  const document = parseDocument(edited);
  const planned = parse(fresh) as MenuSource;
  const own = document.toJS() as MenuSource;
  const routes = flattenMenu([...(own.public ?? []), ...own.menu]).map(({ path }) => path);
  const isWanted = ({ page, path }: MenuItemSource): boolean =>
    page !== undefined && isNew(page) && !routes.includes(path);
  let isChanged = false;

  function add(path: (string | number)[], item: MenuItemSource): void {
    if (!isSeq(document.getIn(path))) document.setIn(path, document.createNode([]));
    (document.getIn(path) as YAMLSeq).add(document.createNode(item, { flow: !item.children }));
    isChanged = true;
  }

  for (const item of (planned.public ?? []).filter(isWanted)) add(['public'], item);
  for (const item of planned.menu) {
    const children = item.children?.filter(isWanted) ?? [];
    const group = own.menu.findIndex((one) => one.children && one.title === item.title);
    if (isWanted(item)) add(['menu'], item);
    else if (group >= 0) for (const child of children) add(['menu', group, 'children'], child);
    else if (children.length > 0) add(['menu'], { ...item, children });
  }
  return isChanged ? document.toString(YAML_STYLE) : edited;
}
