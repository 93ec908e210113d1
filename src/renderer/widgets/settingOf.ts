import type { Field } from '../../contract/page/field.ts';

interface Types {
  number: number;
  string: string;
  boolean: boolean;
}

/** One of a field's `settings`. A setting of the wrong type is an error, not a silent default. */
export function settingOf<Type extends keyof Types>(
  field: Field,
  name: string,
  type: Type,
): Types[Type] | undefined {
  const value = field.settings?.[name];
  if (value !== undefined && typeof value !== type) {
    throw new Error(`The ${field.widget} widget's setting "${name}" must be a ${type}.`);
  }
  return value as Types[Type] | undefined;
}
