import { flattenMenu as flatten } from '../../../contract/page/menu.ts';
import { found, Refusal } from '../../errors/Refusal.ts';
import type { Call } from '../../operations/Call.ts';
import type { Handlers } from '../../operations/Handler.ts';
import { trimmed } from '../../text/trimmed.ts';
import { Change } from '../Change.ts';
import { readEntries, readEntryAt } from '../entries.ts';
import { arrangeDictionaries, valueId, type ValueNode } from './arrangeDictionaries.ts';
import { freedomOf } from './freedomOf.ts';
import { valueRows } from './valueRows.ts';

const DEEPEST = 5;

function dictionariesOf({ publications }: Call): Map<string, ValueNode[]> {
  return arrangeDictionaries(publications.files, publications.edits);
}

function findValue(call: Call, id: string): ValueNode | undefined {
  return flatten([...dictionariesOf(call).values()].flat()).find((node) => node.id === id);
}

function isBuiltIn({ publications }: Call, name: string): boolean {
  return Object.hasOwn(publications.files.project.dictionaries, name);
}

export const dictionaryHandlers = {
  async listDictionariesToEdit(call) {
    const entries = await readEntries(call.db, 'dictionary');
    const rows = [...dictionariesOf(call)].map(([name, values]) => {
      const { published, revision = 0 } = entries.get(name) ?? {};
      const isEdited = published ?? flatten(values).some(({ edit }) => edit);
      return {
        ...{ name, revision, remarks: published?.remarks, optionCount: values.length },
        freedom: freedomOf(call.publications.files, name),
        state: isEdited ? ('published' as const) : ('default' as const),
        isBuiltIn: isBuiltIn(call, name),
      };
    });
    return { rows: rows.sort((a, b) => a.name.localeCompare(b.name, 'en')), total: rows.length };
  },

  async saveDictionary(call, { name, revision, remarks }) {
    const change = await Change.begin(call);
    const values = dictionariesOf(call).get(name);
    if (revision !== undefined) {
      await readEntryAt(call.db, 'dictionary', name, revision);
      found(values);
    } else if (values) {
      throw Refusal.of('errors.nameTaken', {}, 'name');
    }
    await change.publish('dictionary', name, { remarks: trimmed(remarks) ?? undefined });
    return change.finish('dictionaryChanged', name);
  },

  async deleteDictionary(call, { id: name, revision }) {
    const change = await Change.begin(call);
    if (isBuiltIn(call, name)) throw Refusal.of('errors.originalData');
    await readEntryAt(call.db, 'dictionary', name, revision);
    for (const { id } of flatten(found(dictionariesOf(call).get(name)))) {
      await change.publish('dictionaryValue', id, null);
    }
    await change.publish('dictionary', name, null);
    return change.finish('dictionaryChanged', name);
  },

  async listDictionaryValues(call, { name }) {
    const rows = await valueRows(call, found(dictionariesOf(call).get(name)));
    return { rows, total: rows.length };
  },

  async saveDictionaryValue(call, { revision, ...edit }) {
    const change = await Change.begin(call);
    const [name = '', ...above] = edit.parent.split('/');
    const id = valueId(edit.parent, edit.value);
    const freedom = freedomOf(call.publications.files, name);
    found(above.length === 0 ? dictionariesOf(call).get(name) : findValue(call, edit.parent));
    if (freedom === 'fixed') throw Refusal.of('errors.fixedLabels');

    if (revision !== undefined) {
      await readEntryAt(call.db, 'dictionaryValue', id, revision);
      found(findValue(call, id));
    } else if (findValue(call, id)) throw Refusal.of('errors.nameTaken', {}, 'value');
    else if (freedom === 'labels') throw Refusal.of('errors.fixedValues');
    else if (above.length >= DEEPEST) throw Refusal.of('errors.wrongGroup', { limit: DEEPEST });

    await change.publish('dictionaryValue', id, edit);
    return change.finish('dictionaryChanged', id);
  },

  async deleteDictionaryValue(call, { id, revision }) {
    const change = await Change.begin(call);
    await readEntryAt(call.db, 'dictionaryValue', id, revision);
    const { original, children } = found(findValue(call, id));
    if (original) throw Refusal.of('errors.originalData');
    if (children.length > 0) throw Refusal.of('errors.notEmpty');
    await change.publish('dictionaryValue', id, null);
    return change.finish('dictionaryChanged', id);
  },

  async resetDictionaryValue(call, { id, revision }) {
    const change = await Change.begin(call);
    await readEntryAt(call.db, 'dictionaryValue', id, revision);
    found(findValue(call, id)?.original);
    await change.publish('dictionaryValue', id, null);
    return change.finish('dictionaryChanged', id);
  },
} satisfies Partial<Handlers>;
