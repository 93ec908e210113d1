import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { packageRoot } from '../../../generators/packageRoot.ts';
import type { TextKey } from '../../contract/page/basics.ts';
import { checkRule } from '../../contract/rules/checkRule.ts';
import type { Schema } from '../../contract/schema.ts';

type Name = 'Phone' | 'IdNumber' | 'Postcode';

const FILE = path.join(packageRoot, 'openapi/members/schemas.yaml');
const schemas = parse(readFileSync(FILE, 'utf8')) as Record<Name, Schema>;

/**
 * Judges text that came through no form, such as a cell of an import, by the contract's own rules.
 * Gives the message of the first that it breaks. `parent` holds the fields that stand beside it.
 */
export function faultOf(name: Name, value: string, parent: object = {}): TextKey | undefined {
  for (const rule of schemas[name]['x-rules'] ?? []) {
    const issue = checkRule(rule, [], { value, parent });
    if (issue) return issue.message;
  }
  return undefined;
}
