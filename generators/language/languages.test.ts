import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { isRecord, readOwn } from '../../src/contract/json.ts';
import { packageRoot } from '../packageRoot.ts';

/** Each property that a schema declares, at any depth, by where it stands. */
function propertiesIn(node: unknown, at = ''): [string, unknown][] {
  if (typeof node !== 'object' || node === null) return [];
  return Object.entries(node).flatMap(([key, child]) => {
    if (key !== 'properties' || !isRecord(child)) return propertiesIn(child, `${at}/${key}`);
    return Object.entries(child).flatMap(([name, property]): [string, unknown][] => [
      [`${at}.${name}`, property],
      ...propertiesIn(property, `${at}.${name}`),
    ]);
  });
}

it.each(['page', 'report', 'menu', 'dictionaries'])(
  'describes every property of %s.schema.json, for editors to show',
  (kind) => {
    const file = path.join(packageRoot, 'schemas', `${kind}.schema.json`);
    const properties = propertiesIn(JSON.parse(readFileSync(file, 'utf8')));
    const bare = properties.filter(([, property]) => !readOwn(property, 'description'));
    expect(properties).not.toEqual([]);
    expect(bare.map(([at]) => at)).toEqual([]);
  },
);
