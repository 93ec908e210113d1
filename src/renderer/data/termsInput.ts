import { isEmpty, readOwn } from '../../contract/json.ts';
import type { Operation } from '../../contract/page/operation.ts';
import type { Input } from './encodeInput.ts';

/** The part of an input that its terms depend on, or undefined while a required part is missing. */
export function termsInput(
  terms: NonNullable<Operation['terms']>,
  input: unknown,
): Input | undefined {
  const given = terms.inputs.filter((name) => !isEmpty(readOwn(input, name)));
  if (!terms.required.every((name) => given.includes(name))) return undefined;
  return Object.fromEntries(given.map((name) => [name, readOwn(input, name)]));
}
