import type { OptionDefinition } from '../../src/contract/page/basics.ts';
import type { ChoicesSource } from '../language/dictionaries.ts';

/** A dictionary's choices in the order written, with the shorthand spelt out. */
export function readChoices(choices: ChoicesSource): OptionDefinition[] {
  return Object.entries(choices).map(([value, choice]) => {
    if (typeof choice === 'string') return { value, label: choice };
    const { children, ...own } = choice;
    return { value, ...own, ...(children && { children: readChoices(children) }) };
  });
}
