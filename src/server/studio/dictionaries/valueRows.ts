import type { Call } from '../../operations/Call.ts';
import type { Model } from '../../operations/Handler.ts';
import { inEachLanguage } from '../../text/Names.ts';
import type { Labels } from '../Edit.ts';
import { readEntries } from '../entries.ts';
import { labelIn } from '../overlay/withTexts.ts';
import type { ValueNode } from './arrangeDictionaries.ts';

/** A dictionary's values as its editor sees them. */
export async function valueRows(
  { db, language, project }: Call,
  values: ValueNode[],
): Promise<Model<'DictionaryValue'>[]> {
  const entries = await readEntries(db, 'dictionaryValue');

  function labelsOf(key = ''): Labels {
    return inEachLanguage((tag) => project.texts[tag]?.[key] ?? key);
  }

  function toRow(node: ValueNode): Model<'DictionaryValue'> {
    const { id, parent, value, original, edit } = node;
    const labels = edit?.labels ?? labelsOf(original?.label);
    return {
      ...{ id, parent, value, labels },
      label: labelIn(labels, language),
      tone: (edit ?? original)?.tone,
      state: edit ? 'published' : 'default',
      isBuiltIn: original !== undefined,
      revision: entries.get(id)?.revision ?? 0,
      children: node.children.map(toRow),
    };
  }
  return values.map(toRow);
}
