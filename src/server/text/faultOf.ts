import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { packageRoot } from '../../../generators/packageRoot.ts';
import { createValidator } from '../../../generators/validators/createValidator.ts';
import type { TextKey } from '../../contract/page/basics.ts';
import type { Validator } from '../../contract/rules/checkInput.ts';
import { checkRule } from '../../contract/rules/checkRule.ts';
import type { Schema } from '../../contract/schema.ts';

export type Judged = 'Phone' | 'IdNumber' | 'Postcode' | 'PersonName' | 'Nickname' | 'Email';

const FILE = path.join(packageRoot, 'openapi/members/schemas.yaml');
const schemas = parse(readFileSync(FILE, 'utf8')) as Record<Judged, Schema>;
const validators: Partial<Record<Judged, Validator>> = {};

/**
 * Judges text that came through no form, such as a cell of an import, by the contract's own rules.
 * Gives the message of the first that it breaks. `parent` holds the fields that stand beside it.
 */
export function faultOf(name: Judged, value: string, parent: object = {}): TextKey | undefined {
  const schema = schemas[name];
  const validate = (validators[name] ??= createValidator(schema, 'input'));
  if (!validate(value)) {
    const keyword = validate.errors?.[0]?.keyword ?? '';
    return (
      schema['x-messages']?.[keyword] ??
      (keyword === 'maxLength' ? 'identity.tooLong' : schema['x-messages']?.required)
    );
  }
  for (const rule of schema['x-rules'] ?? []) {
    const issue = checkRule(rule, [], { value, parent });
    if (issue) return issue.message;
  }
  return undefined;
}
