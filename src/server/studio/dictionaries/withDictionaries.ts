import type { CompiledProject } from '../../../../generators/compile/compileProject.ts';
import type { Project } from '../../../../generators/project/Project.ts';
import type { OptionDefinition } from '../../../contract/page/basics.ts';
import type { Edit, Labels } from '../Edit.ts';
import { storedKey, withTexts } from '../overlay/withTexts.ts';
import { arrangeDictionaries, type ValueNode } from './arrangeDictionaries.ts';

/** The project of the files, with the edits to its dictionaries. */
export function withDictionaries(files: CompiledProject, edits: readonly Edit[]): Project {
  const labels: [string, Labels][] = [];

  function toOption({ id, value, original, edit, children }: ValueNode): OptionDefinition {
    const label = storedKey({ kind: 'dictionaryValue', name: id });
    if (edit) labels.push([label, edit.labels]);
    return {
      ...{ value, label, ...original },
      ...(edit && { label, tone: edit.tone }),
      ...(children.length > 0 && { children: children.map(toOption) }),
    };
  }

  // With no prototype, a name such as `constructor` is a name like any other.
  const dictionaries = Object.create(null) as Project['dictionaries'];
  for (const [name, values] of arrangeDictionaries(files, edits)) {
    dictionaries[name] = values.map(toOption);
  }
  return withTexts({ ...files.project, dictionaries }, labels);
}
