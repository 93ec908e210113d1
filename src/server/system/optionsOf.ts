import type { Option, OptionDefinition } from '../../contract/page/basics.ts';
import { found } from '../errors/Refusal.ts';
import type { Call } from '../operations/Call.ts';

/** A dictionary's options, labelled in the caller's language. */
export function optionsOf({ dictionaries, translate }: Call, name: string): Option[] {
  const toOption = ({ label, children, ...rest }: OptionDefinition): Option => ({
    ...rest,
    label: translate(label),
    ...(children && { children: children.map(toOption) }),
  });
  return found(Object.hasOwn(dictionaries, name) ? dictionaries[name] : undefined).map(toOption);
}
