import { isAbsent, isEmpty, isRecord, readOwn } from '../../../contract/json.ts';
import { propertyOf } from '../../../contract/schema.ts';
import { InvalidValue } from '../../widgets/InvalidValue.ts';
import { isToggle, type Draft, type Group, type Leaf, type Rows } from './Draft.ts';
import { emptyValue } from './emptyValue.ts';
import { hasChangedShape, isChanged } from './isChanged.ts';

/** What the form's expressions have decided, by node ID. */
export interface Facts {
  hidden: ReadonlySet<string>;
  computed: ReadonlyMap<string, unknown>;
}

export interface Reading {
  value: unknown;
  /** Each group's object, even if it is left out: what its fields read as `parent`. */
  objects: Map<string, Record<string, unknown>>;
  /** The groups that are left out because nothing in them is filled in. */
  unused: Set<string>;
  hasMalformed: boolean;
}

interface Part {
  value: unknown;
  /** Whether it holds something of hers or of the record's, and so makes its object count. */
  isFilled: boolean;
}

/**
 * The value that a draft stands for. Text that is not of its field's type, such as `12x` for a
 * number, is kept for the validator to refuse, or dropped so that no expression trips over it.
 */
export function readDraft(draft: Draft, facts: Facts, malformed: 'keep' | 'drop'): Reading {
  const objects: Reading['objects'] = new Map();
  const unused = new Set<string>();
  let hasMalformed = false;

  function read(node: Draft): Part {
    if (node.kind === 'leaf') return readLeaf(node);
    if (node.kind === 'group') return readGroup(node);
    if (node.kind === 'rows') return readRows(node);

    const inner = node.inner && read(node.inner);
    if (inner?.value === undefined) return { value: emptyValue(node), isFilled: false };
    const isChosen = node.kind === 'choice' && hasChangedShape(node);
    return { value: inner.value, isFilled: inner.isFilled || isChosen };
  }

  function readLeaf(node: Leaf): Part {
    const { field, schema, stored } = node;
    const own = isChanged(node) ? node.value : node.start;
    const value = field.computed === undefined ? own : facts.computed.get(node.id);
    const isBlank = field.widget === 'password' ? !value : isEmpty(value);
    if (isBlank) return { value: emptyValue(node), isFilled: false };

    const isMistyped = typeof value === 'string' && (schema.type ?? 'string') !== 'string';
    if (isMistyped || value instanceof InvalidValue) {
      hasMalformed = true;
      const text = value instanceof InvalidValue ? value.text : value;
      return { value: malformed === 'keep' ? text : undefined, isFilled: true };
    }
    const isHers = field.widget !== 'hidden' && field.computed === undefined && !schema.readOnly;
    const isGiven = !isAbsent(stored) || !(node.isAssumed || (isToggle(field) && !value));
    return { value, isFilled: isHers && (isGiven || isChanged(node)) };
  }

  function readRows(node: Rows): Part {
    if (node.rows.length === 0) return { value: emptyValue(node), isFilled: false };
    const rows = node.rows.map(read);
    const isFilled = hasChangedShape(node) || rows.some((row) => row.isFilled);
    // An empty row stays in its place, so that its error is shown on it.
    return { value: rows.map(({ value }) => value ?? null), isFilled };
  }

  function readGroup(node: Group): Part {
    const { schema, stored, kept } = node;
    const order = Object.keys(isRecord(stored) ? stored : {});
    const entries = new Map<string, unknown>(order.map((name) => [name, undefined]));
    for (const [name, value] of Object.entries(kept)) entries.set(name, value);

    let isFilled = isRecord(stored) && (holdsUnseen(node) || !isChanged(node));
    for (const [name, child] of visibleChildren(node, facts)) {
      const part = read(child);
      entries.set(name, part.value);
      isFilled ||= part.isFilled;
    }
    const object = Object.fromEntries([...entries].filter(([, value]) => value !== undefined));
    objects.set(node.id, object);
    if (isFilled || (node.isRequired && !schema.nullable)) return { value: object, isFilled };
    unused.add(node.id);
    return { value: emptyValue(node), isFilled };
  }

  const { value } = read(draft);
  return { value, objects, unused, hasMalformed };
}

/** Emptying the fields that she sees must not delete the stored values that she does not. */
function holdsUnseen({ kept, schema }: Group): boolean {
  return Object.keys(kept).some((name) => !propertyOf(schema, name)?.readOnly);
}

/** A group's children that count, with each field in parts spread over its sibling inputs. */
function visibleChildren({ children }: Group, { hidden }: Facts): Map<string, Draft> {
  const visible = new Map([...children].filter(([, child]) => !hidden.has(child.id)));
  for (const owner of children.values()) {
    if (owner.kind !== 'leaf') continue;
    for (const [index, name] of (owner.field.parts ?? []).entries()) {
      const part = visible.get(name);
      if (hidden.has(owner.id)) visible.delete(name);
      else if (part?.kind === 'leaf') {
        visible.set(name, { ...part, value: readOwn(owner.value, index) ?? undefined });
      }
    }
  }
  return visible;
}
