import { propertyOf, type Schema } from '../../src/contract/schema.ts';

const LOWER = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'] as const;
const UPPER = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'] as const;

/** One schema that asks what both ask, as `allOf` does. Where they merely describe, `own` wins. */
export function mergeSchemas(base: Schema, own: Schema): Schema {
  const merged = { ...base, ...own };

  for (const [keywords, strictest] of [
    [LOWER, Math.max],
    [UPPER, Math.min],
  ] as const) {
    for (const keyword of keywords) {
      const [first, second] = [base[keyword], own[keyword]];
      if (first !== undefined && second !== undefined) merged[keyword] = strictest(first, second);
    }
  }
  if (base.type === 'integer' && own.type === 'number') merged.type = 'integer';
  const shared = own.enum?.filter((value) => base.enum?.includes(value));
  // Enums with nothing in common would allow no value. Their author meant to replace one.
  if (shared?.length) merged.enum = shared;
  if (base.required && own.required) {
    merged.required = [...new Set([...base.required, ...own.required])];
  }
  if (base['x-rules'] && own['x-rules']) {
    merged['x-rules'] = base['x-rules'].concat(own['x-rules']);
  }
  if (base['x-messages'] && own['x-messages']) {
    merged['x-messages'] = { ...base['x-messages'], ...own['x-messages'] };
  }
  if (base.items && own.items) merged.items = mergeSchemas(base.items, own.items);
  if (base.properties && own.properties) {
    const refined = Object.entries(own.properties).map(([name, property]): [string, Schema] => {
      const inherited = propertyOf(base, name);
      return [name, inherited ? mergeSchemas(inherited, property) : property];
    });
    merged.properties = { ...base.properties, ...Object.fromEntries(refined) };
  }
  return merged;
}
