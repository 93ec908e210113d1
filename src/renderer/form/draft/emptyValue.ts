import { isAbsent, isEmpty } from '../../../contract/json.ts';
import type { Schema } from '../../../contract/schema.ts';
import type { Draft } from './Draft.ts';

/** What is sent for a field that she sees as empty. Undefined leaves it out. */
export function emptyValue(node: Draft): unknown {
  const { schema, stored, isRequired } = node;
  const wasStored = !isAbsent(stored);
  // Many APIs answer null for what they would refuse as null, so that one is left out instead.
  if (wasStored ? isEmpty(stored) : stored === null && schema.nullable) return stored;
  if (!wasStored && !isRequired) return undefined;
  if (schema.nullable) return null;

  // Leaving a cleared value out could mean "keep it", so it is sent as empty wherever it may be.
  if (isCollection(node)) return isRequired || !schema.minItems ? [] : undefined;
  return !isRequired && takesBlankText(schema) ? '' : undefined;
}

/** Whether a field must be filled in, rather than only be present. */
export function needsValue(node: Draft): boolean {
  if (!node.isRequired || node.schema.nullable || node.schema.readOnly) return false;
  return !isCollection(node) || Boolean(node.schema.minItems);
}

/** A list of any number of items, as opposed to one value in parts, such as a range. */
function isCollection({ schema, field }: Draft): boolean {
  return schema.type === 'array' && !field.parts && !/^(dateRange|cascade)$/.test(field.widget);
}

function takesBlankText(schema: Schema): boolean {
  const { type, minLength, pattern, format, enum: choices } = schema;
  const isFree = !minLength && !pattern && !format && !choices && !schema['x-field']?.options;
  return type === 'string' && isFree;
}
