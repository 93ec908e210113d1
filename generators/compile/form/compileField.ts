import type { Field } from '../../../src/contract/page/field.ts';
import type { Schema } from '../../../src/contract/schema.ts';
import type { BranchSource, FieldSource } from '../../language/field.ts';
import { withRules } from '../compileRules.ts';
import { compileKey, compileLabel, findText } from '../compileText.ts';
import type { Cursor } from '../Cursor.ts';
import { expressionsOf } from '../expression/compileExpression.ts';
import { inner } from '../shapes.ts';
import { compileControl } from './compileControl.ts';
import { compileFields, listFields } from './compileFields.ts';

export interface Slot {
  name: string;
  schema: Schema;
  /** The schema around it, which has the definitions that a self-reference needs. */
  holder: Schema;
  isLocal?: boolean;
  /** An item of a list or a branch, which has no label of its own by default. */
  isNameless?: boolean;
  /** The inputs that come from `with`, for a `oneOf` that is the whole input. */
  given?: readonly string[];
}

/** Gives a value's schema with its `x-field`, those of everything inside it, and the page's rules. */
export function compileField(cursor: Cursor, slot: Slot, source: FieldSource): Schema {
  const shape = inner(slot.holder, slot.schema);
  const control = compileControl(cursor, slot.name, shape, source);
  const hasLabel = !slot.isNameless && control.widget !== 'hidden';
  const field: Field = {
    ...control,
    label: hasLabel ? compileLabel(cursor, slot.name, shape, source.label) : undefined,
    local: slot.isLocal || undefined,
  };

  // A self-reference stays one: its definition is drawn once, for every level.
  const drawn = slot.schema.$ref ? slot.schema : compileInside(cursor, slot, shape, field, source);
  const { hide, required } = expressionsOf(cursor, source, 'hide', 'required');
  const conditionallyRequired = typeof source.required === 'boolean' ? undefined : required;
  return {
    ...withRules(cursor, drawn, source.rules),
    ...either('x-hide', shape, hide),
    ...either('x-required', shape, conditionallyRequired),
    $defs: undefined,
    'x-field': field,
  };
}

function either(keyword: 'x-hide' | 'x-required', schema: Schema, own: string | undefined): Schema {
  const declared = schema[keyword];
  if (own === undefined) return {};
  return { [keyword]: declared === undefined ? own : `(${declared}) || (${own})` };
}

function compileInside(
  cursor: Cursor,
  slot: Slot,
  shape: Schema,
  field: Field,
  source: FieldSource,
): Schema {
  const { name, given = [] } = slot;
  const { fields, branches } = source;
  switch (field.widget) {
    case 'group': {
      const listed = listFields(cursor.at('fields'), shape, fields, given);
      // What is loaded but not drawn goes back as it came.
      const isSupplied = (one: string): boolean => 'data' in cursor.shapes || given.includes(one);
      return compileFields(shape, listed, { cursor: cursor.at('fields'), isSupplied });
    }
    case 'rows': {
      const item = { name, holder: shape, schema: shape.items ?? {}, isNameless: true };
      return { ...shape, items: compileField(cursor, item, { fields, branches }) };
    }
    case 'choice':
      return { ...shape, oneOf: compileBranches(cursor, slot, shape, branches) };
    default:
      if (fields ?? branches) cursor.report(`"${name}" has no fields of its own to list.`);
      return shape;
  }
}

function compileBranches(
  cursor: Cursor,
  slot: Slot,
  shape: Schema,
  sources: BranchSource[] = [],
): Schema[] {
  const { oneOf = [] } = shape;
  if (sources.length > oneOf.length)
    cursor.at('branches').report(`There are only ${oneOf.length} branches.`);

  return oneOf.map((schema, index) => {
    const place = cursor.at('branches', index);
    const { label, fields } = sources[index] ?? {};
    const branch = compileField(
      place,
      { ...slot, schema, holder: shape, isLocal: false, isNameless: true },
      { fields },
    );
    const key = label ?? branchLabel(cursor, inner(shape, schema), index);
    return {
      ...branch,
      'x-field': { widget: 'json', ...branch['x-field'], label: compileKey(place, key) },
    };
  });
}

/** The text key that a branch is known by, unless its page names another. */
function branchKey(branch: Schema, index: number): string {
  const tag = Object.values(branch.properties ?? {}).find((one) => typeof one.const === 'string');
  const kind = branch.type === 'object' ? `option${index + 1}` : (branch.type ?? 'any');
  const name = typeof tag?.const === 'string' ? tag.const : (branch.title ?? kind);
  return branch['x-label'] ?? `values.${name}`;
}

/** A branch that stands for a dictionary's value takes that value's label. */
function branchLabel(cursor: Cursor, branch: Schema, index: number): string {
  const key = branchKey(branch, index);
  if (findText(cursor.project, key) !== undefined) return key;
  const labels = Object.values(branch.properties ?? {}).map(
    (one) =>
      cursor.project.dictionaries[one['x-dictionary'] ?? '']?.find(
        ({ value }) => value === one.const,
      )?.label,
  );
  return labels.find((label) => label !== undefined) ?? key;
}
