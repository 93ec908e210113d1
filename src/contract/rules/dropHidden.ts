import { ExpressionError } from '../expression/ExpressionError.ts';
import { isList, isRecord, readOwn, type Path } from '../json.ts';
import type { Schema } from '../schema.ts';
import { evaluateAt } from './evaluateAt.ts';
import { schemaFor, type Subject } from './Subject.ts';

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
  const tried = new Set(['']);
  let inTurn = false;
  for (let round = 0; round < MOST_ROUNDS; round += 1) {
    const next = dropOnce(subject, input, current, inTurn);
    const outcome = [...next.hidden].join();
    if (outcome === [...current.hidden].join()) return next;
    // Two fields that hide each other would go and come back together for ever.
    inTurn ||= tried.has(outcome);
    tried.add(outcome);
    current = next;
  }
  throw new ExpressionError('x-hide', 'fields hide one another in a circle');
}

/**
 * One round: takes fields from `input`, judging them by the last round's result. With `inTurn`,
 * only one field of each record goes or comes back.
 */
function dropOnce(subject: Subject, input: unknown, last: Visible, inTurn: boolean): Visible {
  const form = last.value;
  const hidden = new Set<string>();

  function visit(declared: Schema, path: Path, value: unknown, seen: unknown): unknown {
    const { items, properties } = schemaFor(subject, declared, path, value);
    if (items && isList(value)) {
      return value.map((item, index) => visit(items, [...path, index], item, readOwn(seen, index)));
    }
    if (!properties || !isRecord(value)) return value;

    const kept = { ...value };
    const scope = { ...subject.scope, form, parent: seen };
    let hasChanged = false;
    const isHidden = (condition: string, at: Path): boolean => {
      const was = inTurn && last.hidden.has(pathKey(at));
      if (inTurn && hasChanged) return was;
      const is = Boolean(evaluateAt(at, 'x-hide', condition, scope));
      hasChanged = is !== was;
      return is;
    };

    for (const [name, property] of Object.entries(properties)) {
      const item = readOwn(value, name);
      if (property['x-hide'] && isHidden(property['x-hide'], [...path, name])) {
        hidden.add(pathKey([...path, name]));
        Reflect.deleteProperty(kept, name);
      } else if (typeof item === 'object') {
        kept[name] = visit(property, [...path, name], item, readOwn(seen, name));
      }
    }
    return kept;
  }

  return { value: visit(subject.schema, [], input, form), hidden };
}
