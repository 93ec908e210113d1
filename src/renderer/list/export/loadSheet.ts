import { createSheet, type Sheet } from '../../../contract/export/createSheet.ts';
import { isList, readOwn } from '../../../contract/json.ts';
import type { Option } from '../../../contract/page/basics.ts';
import type { Column } from '../../../contract/page/display.ts';
import { translateOptions } from '../../../contract/page/translateOptions.ts';
import { readQuery } from '../../data/readQuery.ts';
import type { Runtime } from '../../runtime/Runtime.ts';

/** The sheet of some columns, in the viewer's language, once their dictionaries have loaded. */
export async function loadSheet(runtime: Runtime, columns: readonly Column[]): Promise<Sheet> {
  const names = columns.flatMap(({ dictionary }) => dictionary ?? []);
  const loaded = await Promise.all(names.map((name) => loadDictionary(runtime, name)));
  return createSheet(columns, {
    translate: (key) => runtime.translator.t(key),
    dictionary: (name) => loaded[names.indexOf(name)],
    timeZone: runtime.site.timeZone,
  });
}

async function loadDictionary(runtime: Runtime, name: string): Promise<Option[]> {
  const { operations, profile, dictionaries } = runtime.site;
  const operation = operations[profile.dictionaryCall ?? ''];
  if (!operation) return translateOptions(dictionaries?.[name] ?? [], runtime.translator.t);
  const { data } = await runtime.queries.ensureQueryData(
    readQuery(runtime, operation, { name }, true),
  );
  const options = readOwn(data, 'options');
  return isList(options) ? (options as Option[]) : [];
}
