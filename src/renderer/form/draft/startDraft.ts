import { evaluate, type Scope } from '../../../contract/expression/evaluate.ts';
import { isAbsent, isList, isRecord, readOwn } from '../../../contract/json.ts';
import type { Expression } from '../../../contract/page/basics.ts';
import type { Field } from '../../../contract/page/field.ts';
import { matchBranch } from '../../../contract/rules/matchBranch.ts';
import { propertyOf, resolveSchema, type Schema } from '../../../contract/schema.ts';
import { startingValue } from '../../widgets/startingValue.ts';
import { isToggle, type Choice, type Draft, type Group, type Rows } from './Draft.ts';
import { withoutBigints } from './withoutBigints.ts';

/** What starting values come from: the whole schema, and the scope of `initial` expressions. */
export interface Source {
  root: Schema;
  scope: Scope;
  timeZone?: string;
}

/** A value to start from, and who gave it. */
interface Seed {
  value: unknown;
  from: 'record' | 'page' | 'schema';
}

/** Where a new node stands. */
export interface Slot {
  id: string;
  isRequired: boolean;
  seed?: Seed;
  /** Its object was loaded without it, and has to go back that way unless she fills it in. */
  isLeftOut?: boolean;
}

type Base = Pick<Draft, 'id' | 'schema' | 'field' | 'isRequired' | 'stored'>;

const ROOT_ID = 'f';

/** The draft that a form opens with. `record` is what it edits, if anything. */
export function startDraft(source: Source, record?: unknown): Draft {
  const seed: Seed | undefined = isRecord(record) ? { value: record, from: 'record' } : undefined;
  const draft = startNode(source, source.root, { id: ROOT_ID, isRequired: true, seed });
  if (draft.kind !== 'choice') return withoutStrangers(draft);
  return { ...draft, inner: draft.inner && withoutStrangers(draft.inner) };
}

/** A loaded record often has more than the operation takes. */
function withoutStrangers<Node extends Draft>(node: Node): Node {
  if (node.kind !== 'group') return node;
  const known = Object.entries(node.kept).filter(([name]) => propertyOf(node.schema, name));
  return { ...node, kept: Object.fromEntries(known) };
}

export function startNode(source: Source, declared: Schema, slot: Slot): Draft {
  const schema = resolveSchema(declared, source.root);
  const field = schema['x-field'] ?? { widget: schema.oneOf ? 'choice' : 'group' };
  const seed = seedFor(source, schema, field, slot);
  const stored = slot.seed?.from === 'record' ? slot.seed.value : undefined;
  const base = { id: slot.id, schema, field, isRequired: slot.isRequired, stored };

  if (field.widget === 'group') return startGroup(source, base, seed);
  if (field.widget === 'rows') return startRows(source, base, seed);
  if (field.widget === 'choice') return startChoice(source, base, seed);
  const { value, from } = seed;
  return { ...base, kind: 'leaf', value, start: value, isAssumed: from === 'schema' };
}

function seedFor({ scope, timeZone }: Source, schema: Schema, field: Field, slot: Slot): Seed {
  if (field.widget === 'hidden' && schema.const !== undefined) {
    return { value: schema.const, from: 'schema' };
  }
  if (slot.seed && slot.seed.value !== undefined) return slot.seed;
  const initial = evaluate(field.initial ?? 'null', { ...scope, form: {}, parent: {} }, 'initial');
  const given = initial ?? (slot.isLeftOut ? undefined : startingValue(field, timeZone));
  if (given !== undefined) return { value: given, from: 'page' };
  if (schema.default !== undefined && (slot.isRequired || !slot.isLeftOut || field.local)) {
    return { value: schema.default, from: 'schema' };
  }
  return { value: slot.isRequired && isToggle(field) ? false : undefined, from: 'schema' };
}

function startGroup(source: Source, base: Base, { value, from }: Seed): Group {
  const kept = new Map(Object.entries(isRecord(value) ? value : {}));
  const children = new Map<string, Draft>();

  for (const [index, [name, property]] of Object.entries(base.schema.properties ?? {}).entries()) {
    const isRequired = base.schema.required?.includes(name) ?? false;
    const { from: stored } = property['x-field'] ?? {};
    const isMapped = from === 'record' && stored !== undefined;
    const seed = { value: isMapped ? mapped(source, property, stored) : kept.get(name), from };
    if (property['x-field']) {
      const isLeftOut = from === 'record' && isRecord(value);
      const slot = { id: `${base.id}-${index}`, isRequired, seed, isLeftOut };
      children.set(name, startProperty(source, property, slot));
      kept.delete(name);
    } else if (isAbsent(seed.value) && !(seed.value === null && property.nullable)) {
      const fixed = isRequired ? (property.const ?? property.default) : undefined;
      if (fixed === undefined) kept.delete(name);
      else kept.set(name, fixed);
    } else if (property.type === 'string' && typeof seed.value === 'number') {
      // She cannot mend a value that she does not see.
      kept.set(name, String(seed.value));
    }
  }
  const group: Group = {
    ...base,
    kind: 'group',
    children: joinParts(children),
    kept: Object.fromEntries(kept),
  };
  return base.schema.additionalProperties === false ? withoutStrangers(group) : group;
}

/** A value that the record keeps in another shape. Null is a value only where it may be sent. */
function mapped({ scope }: Source, property: Schema, from: Expression): unknown {
  return evaluate(from, scope, 'from') ?? (property.nullable ? null : undefined);
}

function startProperty(source: Source, property: Schema, slot: Slot): Draft {
  const field = property['x-field'];
  if (property.$ref === undefined || !field || !/^(group|rows|choice)$/.test(field.widget)) {
    return startNode(source, property, slot);
  }
  const { id, isRequired, seed } = slot;
  const startsOpen = !isAbsent(seed?.value);
  const inner = startsOpen ? startNode(source, property, { ...slot, id: `${id}-n` }) : undefined;
  const stored = seed?.from === 'record' ? seed.value : undefined;
  const schema = resolveSchema(property, source.root);
  return { kind: 'nested', id, schema, field, isRequired, stored, startsOpen, inner };
}

/** A field that is sent as several inputs starts from what those inputs hold. */
function joinParts(children: Map<string, Draft>): Map<string, Draft> {
  for (const [name, child] of children) {
    if (child.kind !== 'leaf' || !child.field.parts) continue;
    const parts = child.field.parts.map((part) => readOwn(children.get(part), 'start') ?? null);
    const value = parts.slice(0, parts.findLastIndex((part) => part !== null) + 1);
    if (value.length > 0) children.set(name, { ...child, value, start: value });
  }
  return children;
}

function startRows(source: Source, base: Base, { value, from }: Seed): Rows {
  const { items = {}, minItems = 0 } = base.schema;
  // Rows that contain their own kind would go on making rows for ever.
  const fewest = base.isRequired && items.$ref === undefined ? minItems : 0;
  const given = isList(value) ? value : Array.from({ length: fewest });
  const rows = given.map((item, index) => {
    const slot = { id: `${base.id}-${index}`, isRequired: true, seed: { value: item, from } };
    return startNode(source, items, slot);
  });
  return { ...base, kind: 'rows', rows, start: rows.map(({ id }) => id), made: rows.length };
}

function startChoice(source: Source, base: Base, seed: Seed): Choice {
  const { oneOf = [], nullable } = base.schema;
  const mustChoose = base.isRequired && !nullable && oneOf[0]?.$ref === undefined;
  const matched = isAbsent(seed.value)
    ? undefined
    : matchBranch(oneOf, withoutBigints(seed.value), source.root);
  const branch = matched ?? (mustChoose ? 0 : undefined);
  const inner = startBranch(source, base, branch, seed);
  return { ...base, kind: 'choice', branch, start: branch, inner };
}

/** The node for one branch of a choice. The constants that mark it are sent, drawn or not. */
export function startBranch(
  source: Source,
  choice: Base,
  branch: number | undefined,
  seed?: Seed,
): Draft | undefined {
  const schema = branch === undefined ? undefined : choice.schema.oneOf?.[branch];
  if (!schema) return undefined;
  const node = startNode(source, schema, { id: `${choice.id}-${branch}`, isRequired: true, seed });
  if (node.kind !== 'group') return node;

  const marks = Object.entries(node.schema.properties ?? {})
    .filter(([, property]) => property.const !== undefined && !property['x-field'])
    .map(([name, property]) => [name, property.const] as const);
  return { ...node, kept: { ...node.kept, ...Object.fromEntries(marks) } };
}
