import { holds } from '../expression/evaluate.ts';
import { ExpressionError } from '../expression/ExpressionError.ts';
import { isList, isRecord, readOwn, type Path } from '../json.ts';
import type { Schema } from '../schema.ts';
import { placeOf, schemaFor, type Subject } from './Subject.ts';

export interface Visible {
  /** The input without its hidden fields. */
  value: unknown;
  /** The paths of the hidden fields, as `pathKey` writes them. */
  hidden: ReadonlySet<string>;
}

export const pathKey = (path: Path): string => JSON.stringify(path);

const MOST_ROUNDS = 100;

/**
 * Removes every field whose `x-hide` holds. A hidden field counts as empty in the other fields'
 * conditions, which can hide or show more, so this repeats until nothing changes.
 */
export function dropHidden(subject: Subject, input: unknown): Visible {
  let current: Visible = { value: input, hidden: new Set() };
  for (let round = 0; round < MOST_ROUNDS; round += 1) {
    const next = dropOnce(subject, input, current.value);
    const isSettled =
      next.hidden.size === current.hidden.size &&
      [...next.hidden].every((key) => current.hidden.has(key));
    if (isSettled) return next;
    current = next;
  }
  throw new ExpressionError('x-hide', 'fields hide one another in a circle');
}

/** One round: takes fields from `input`, judging them by `form`, the last round's result. */
function dropOnce(subject: Subject, input: unknown, form: unknown): Visible {
  const hidden = new Set<string>();

  function visit(declared: Schema, path: Path, value: unknown, seen: unknown): unknown {
    const { items, properties } = schemaFor(subject, declared, path, value);
    if (items && isList(value)) {
      return value.map((item, index) => visit(items, [...path, index], item, readOwn(seen, index)));
    }
    if (!properties || !isRecord(value)) return value;

    const kept = new Map(Object.entries(value));
    const scope = { ...subject.scope, form, parent: seen };
    for (const [name, property] of Object.entries(properties)) {
      const at = [...path, name];
      if (property['x-hide'] && holds(property['x-hide'], scope, placeOf(at, 'x-hide'))) {
        hidden.add(pathKey(at));
        kept.delete(name);
      } else if (typeof kept.get(name) === 'object') {
        kept.set(name, visit(property, at, kept.get(name), readOwn(seen, name)));
      }
    }
    return Object.fromEntries(kept);
  }

  return { value: visit(subject.schema, [], input, form), hidden };
}
