import type { Schema } from '../../../src/contract/schema.ts';
import { propertiesOf, recordOf } from '../../compile/shapes.ts';
import { isKeyName, plainName, wordsOf } from '../names.ts';
import type { Resource, Route } from './Route.ts';

const INVENTED: Record<string, Schema> = {
  id: { type: 'integer' },
  name: { type: 'string' },
  status: { type: 'string' },
  createdAt: { type: 'string', format: 'date-time' },
};
const USUAL_KEYS = ['id', 'sid', 'uuid', 'uid', 'pk', 'key', 'slug', 'code', 'username', 'name'];

const isUndescribed = (schema: Schema): boolean =>
  (schema.type ?? 'object') === 'object' &&
  !schema.oneOf &&
  !schema.enum &&
  propertiesOf(schema).size === 0 &&
  typeof schema.additionalProperties !== 'object';

/** Once all of a resource's routes are known: shapes the records that have none, and finds keys. */
export function completeResource(resource: Resource, routes: readonly Route[]): void {
  const undescribed = routes.filter(({ record }) => isUndescribed(record));
  resource.shown = resource.shown.filter((schema) => !isUndescribed(schema));
  const stated = resource.shown[0] ?? inventRecord(resource);
  if (resource.shown.length === 0) resource.shown.push(stated);
  for (const route of undescribed) route.record = stated;

  const properties = new Map(resource.shown.toReversed().flatMap((one) => [...propertiesOf(one)]));
  const ranked = [...properties]
    .filter(([, schema]) => ['string', 'integer', 'number'].includes(schema.type ?? ''))
    .map(([name, schema]) => ({ name, schema, rank: rankOf(name, resource) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank);
  resource.keys = new Map(ranked.map(({ name, schema }) => [name, schema]));

  // The key goes into a path, so it has to be valid there too.
  const [key] = resource.keys.keys();
  for (const schema of resource.parameters.values()) {
    if (key !== undefined) resource.taken.push(recordOf({ [key]: schema }));
  }
}

function inventRecord({ taken, parameters }: Resource): Schema {
  const written = taken.flatMap((schema) => [...propertiesOf(schema)]);
  // A page can only guess where such a row has its `dictCode`: under that name, or under `code`.
  const guessed = [...parameters].map(
    ([name, schema]) => [wordsOf(name).at(-1) ?? name, schema] as const,
  );
  const properties = {
    ...INVENTED,
    ...Object.fromEntries([...guessed, ...parameters, ...written]),
  };
  return { ...recordOf(properties), $defs: taken.find(({ $defs }) => $defs)?.$defs };
}

/** Lower is likelier to be the key, and below zero is not a key at all. */
function rankOf(property: string, { noun, parameters }: Resource): number {
  const name = plainName(property);
  const asked = [...parameters.keys()].map(plainName);
  const nouns = [noun, noun.split(' ').at(-1) ?? ''].map(plainName);
  if (asked.includes(name)) return 0;
  if (asked.some((one) => nouns.some((own) => one === own + name || name === own + one))) return 1;
  const usual = USUAL_KEYS.findIndex(
    (key) => name === key || nouns.some((own) => name === own + key),
  );
  if (usual >= 0) return 2 + usual;
  return isKeyName(property) && nouns.some((own) => name.startsWith(own)) ? 20 : -1;
}
