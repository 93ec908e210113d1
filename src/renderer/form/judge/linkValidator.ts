import { readOwn } from '../../../contract/json.ts';
import type { Validator } from '../../../contract/rules/checkInput.ts';
import { formats } from '../../../contract/rules/formats.ts';
import { isSame } from '../draft/isSame.ts';

/** All that a precompiled validator asks for. None of it needs ajv itself. */
const MODULES: Record<string, unknown> = {
  formats,
  'ajv/dist/runtime/equal': { default: isSame },
  'ajv/dist/runtime/ucs2length': { default: (text: string) => [...text].length },
};

type Link = (require: (name: string) => unknown) => Validator;

/** Gives the validator that a precompiled module holds. */
export function linkValidator(module: unknown): Validator {
  const link = readOwn(module, 'default');
  if (typeof link !== 'function') throw new TypeError('The asset is not a validator.');
  return (link as Link)((name) => {
    const found = readOwn(MODULES, name);
    if (!found) throw new Error(`The validator needs ${name}, which the browser does not have.`);
    return found;
  });
}
