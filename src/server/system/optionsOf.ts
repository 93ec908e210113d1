import type { Option } from '../../contract/page/basics.ts';
import { translateOptions } from '../../contract/page/translateOptions.ts';
import { found } from '../errors/Refusal.ts';
import type { Call } from '../operations/Call.ts';

/** A dictionary's options, labelled in the caller's language. */
export function optionsOf({ dictionaries, translate }: Call, name: string): Option[] {
  const options = found(Object.hasOwn(dictionaries, name) ? dictionaries[name] : undefined);
  return translateOptions(options, translate);
}
