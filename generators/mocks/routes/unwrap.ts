import type { Schema } from '../../../src/contract/schema.ts';
import { propertiesOf } from '../../compile/shapes.ts';
import { nounOf } from '../names.ts';
import { propertyNamed } from '../values/propertyNamed.ts';
import type { Resource } from './Route.ts';

/** Finds the record in a body such as `{article: {…}}` or `{code, data: {…}}`. */
export function unwrap(
  schema: Schema,
  resource: Resource,
  listed: Schema | undefined,
  ignored: readonly string[] = [],
): { path: string[]; record: Schema } {
  const properties = [...propertiesOf(schema)].filter(([name]) => !ignored.includes(name));
  const hasKey = properties.some(([name]) => /^(id|name)$/i.test(name));
  const wrapper = properties.find(
    ([name, inner]) =>
      propertiesOf(inner).size > 0 &&
      !(listed && propertyNamed(listed, name)) &&
      (properties.length === 1 ||
        (!hasKey && (/^(data|result|item)$/.test(name) || nounOf(name) === resource.noun))),
  );
  return wrapper ? { path: [wrapper[0]], record: wrapper[1] } : { path: [], record: schema };
}
