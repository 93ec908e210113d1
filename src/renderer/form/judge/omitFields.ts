import { isList, type Path } from '../../../contract/json.ts';
import { schemaFor, type Subject } from '../../../contract/rules/Subject.ts';
import { propertyOf, type Schema } from '../../../contract/schema.ts';
import { isPlain } from '../draft/isSame.ts';

/** A copy of an input without the properties, at any depth, whose schema `isOmitted`. */
export function omitFields(
  subject: Subject,
  input: unknown,
  isOmitted: (property: Schema) => boolean | undefined,
): unknown {
  function visit(declared: Schema | undefined, path: Path, value: unknown): unknown {
    if (!declared || !(isList(value) || isPlain(value))) return value;
    const schema = schemaFor(subject, declared, path, value);
    if (isList(value)) return value.map((item, at) => visit(schema.items, [...path, at], item));

    const kept: [string, unknown][] = [];
    for (const [name, item] of Object.entries(value)) {
      const property = propertyOf(schema, name);
      if (!(property && isOmitted(property))) {
        kept.push([name, visit(property, [...path, name], item)]);
      }
    }
    return Object.fromEntries(kept);
  }
  return visit(subject.schema, [], input);
}
