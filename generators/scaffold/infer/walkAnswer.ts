import type { Schema } from '../../../src/contract/schema.ts';
import { propertiesOf } from '../../compile/shapes.ts';

export interface Part {
  path: string;
  name: string;
  shape: Schema;
  /** The other properties beside it, and beside each object that it is in. */
  neighbours: string[];
}

const MOST_DEPTH = 3;

/** The properties of an answer and of the objects in it, the shallowest first. */
export function walkAnswer(answer: Schema): Part[] {
  const parts: Part[] = [];
  let level: Part[] = [{ path: '', name: '', shape: answer, neighbours: [] }];
  for (let depth = 0; depth < MOST_DEPTH; depth += 1) {
    level = level.flatMap(partsOf);
    parts.push(...level);
  }
  return parts;
}

function partsOf({ path, shape, neighbours }: Part): Part[] {
  const properties = [...propertiesOf(shape)];
  const names = properties.map(([name]) => name);
  // A name that is empty, or has a dot in it, cannot be part of a path.
  return properties
    .filter(([name]) => /^[^.]+$/.test(name))
    .map(([name, inside]) => ({
      path: path === '' ? name : `${path}.${name}`,
      name,
      shape: inside,
      neighbours: [...neighbours, ...names.filter((other) => other !== name)],
    }));
}
