import type { CompiledProject } from '../../../../generators/compile/compileProject.ts';
import type { OptionDefinition } from '../../../contract/page/basics.ts';
import { contentsOf, type Edit, type ValueEdit } from '../Edit.ts';
import { freedomOf } from './freedomOf.ts';

/** One value of a dictionary: a default, an edit, or an edited default. */
export interface ValueNode {
  id: string;
  parent: string;
  value: string;
  original?: OptionDefinition;
  edit?: ValueEdit;
  children: ValueNode[];
}

/** `parent` is the dictionary's name, or the ID of the value above. */
export const valueId = (parent: string, value: string): string => `${parent}/${value}`;

/** Every dictionary with its edits, but for those that the contract has come to rule out. */
export function arrangeDictionaries(
  files: CompiledProject,
  edits: readonly Edit[],
): Map<string, ValueNode[]> {
  const defaults = new Map(Object.entries(files.project.dictionaries));
  const values = contentsOf(edits, 'dictionaryValue');

  function arrange(name: string, parent: string, originals: OptionDefinition[] = []): ValueNode[] {
    const freedom = freedomOf(files, name);
    const builtIn = new Map(originals.map((original) => [String(original.value), original]));
    const added = [...values.values()]
      .filter((edit) => edit.parent === parent && freedom === 'open')
      .map(({ value }) => value);
    return [...new Set([...builtIn.keys(), ...added])].map((value) => {
      const id = valueId(parent, value);
      const original = builtIn.get(value);
      const edit = freedom === 'fixed' ? undefined : values.get(id);
      return { id, parent, value, original, edit, children: arrange(name, id, original?.children) };
    });
  }

  const names = new Set([...defaults.keys(), ...contentsOf(edits, 'dictionary').keys()]);
  return new Map([...names].map((name) => [name, arrange(name, name, defaults.get(name))]));
}
