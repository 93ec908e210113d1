import { isAbsent } from '../../contract/json.ts';
import { toText } from '../../contract/wire/losslessJson.ts';
import { InvalidValue } from './InvalidValue.ts';

/** Any value as the text of an input. */
export function textOf(value: unknown): string {
  if (isAbsent(value)) return '';
  if (value instanceof InvalidValue) return value.text;
  return toText(value);
}
