import { isList, isRecord, readOwn, readPath } from '../../../src/contract/json.ts';
import type { CompiledProject } from '../../compile/compileProject.ts';
import type { Project } from '../../project/Project.ts';
import { nounOf, plainName, valueNamed, wordsOf } from '../names.ts';
import type { Plan } from '../routes/planRoutes.ts';
import type { Resource } from '../routes/Route.ts';
import { coerce } from '../values/samplePlain.ts';
import { inTurn } from '../values/Spot.ts';
import type { Links } from '../values/Subject.ts';
import type { Row } from './MockState.ts';
import type { Store } from './Store.ts';

/** The fields of forms that choose from a list: what they are sent to, and what they offer. */
export type Lookups = { form: string; field: string; list: string; value: string }[];

interface Target {
  resource: Resource;
  key?: string;
  /** Its name, or a page, says that it is a key. Otherwise only a whole number is taken for one. */
  isCertain: boolean;
}

/** Rows share this few parents, so that a parent's own list has several of them. */
const PARENTS = 12;

export function findLookups({ pages }: CompiledProject): Lookups {
  const lookups: Lookups = [];
  function visit(node: unknown, field: string, outer: string): void {
    if (isList(node)) return node.forEach((item) => visit(item, field, outer));
    if (!isRecord(node)) return;
    const form = node.type === 'form' ? String(readPath(node, 'call.operation')) : outer;
    const options = readPath(node, ['x-field', 'options']);
    if (readOwn(options, 'from') === 'call') {
      const value = String(readOwn(options, 'value')).replace(/^option\./, '');
      lookups.push({ form, field, list: String(readPath(options, 'call.operation')), value });
    }
    for (const [key, child] of Object.entries(node)) visit(child, key, form);
  }
  for (const { body } of pages.values()) visit(body, '', '');
  return lookups;
}

/** Points a resource's foreign keys, and the records inside its own, at rows that exist. */
export function createLinks(
  own: Resource,
  plan: Plan,
  { lookups, dictionaries }: { lookups: Lookups; dictionaries: Project['dictionaries'] },
  open: (resource: Resource) => Store,
): Links {
  const targets = new Map<string, Target | undefined>();
  for (const { form, field, list, value } of lookups) {
    const route = plan.routes.get(list);
    if (plan.routes.get(form)?.resource !== own || route?.parents.length !== 0) continue;
    targets.set(plainName(field), { resource: route.resource, key: value, isCertain: true });
  }

  function targetOf(name: string): Target | undefined {
    const plain = plainName(name);
    if (!targets.has(plain)) targets.set(plain, guessTarget(name, own, plan));
    return own.keys.has(name) ? undefined : targets.get(plain);
  }

  const choose = (store: Store, at: number): Row | undefined =>
    // The oldest rows, so that adding one changes nobody's parent.
    inTurn(store.listed.sort((a, b) => a.at - b.at).slice(0, PARENTS), at);

  return {
    keyFor(name, schema, at) {
      const word = inTurn(valueNamed(dictionaries, schema['x-dictionary'] ?? '') ?? [], at);
      if (word && !schema.enum) return coerce(word.value, schema);

      const target = targetOf(name);
      if (!target || (!target.isCertain && schema.type !== 'integer')) return undefined;
      const store = open(target.resource);
      const row = choose(store, at);
      const names = [target.key ?? '', ...target.resource.keys.keys()];
      const keys = row ? names.flatMap((one) => store.keyOf(row, one) ?? []) : [];
      const typed = keys.find((key) => typeof key === schema.type && coerce(key, schema) === key);
      const first = keys[0] === undefined ? undefined : coerce(keys[0], schema);
      return first ?? typed;
    },
    recordFor(name, at, key) {
      const target = targetOf(name);
      const store = target && open(target.resource);
      const row =
        store &&
        (key === undefined ? choose(store, at) : store.findBy(store.resource.keys.keys(), key));
      return row && store.subjectOf(row);
    },
  };
}

/** `ownerId`, `owner_ids` and `previousOwner` all point at `/owners`. */
function guessTarget(name: string, own: Resource, { resources }: Plan): Target | undefined {
  const words = wordsOf(name);
  const suffix =
    words.length > 1 ? /^(id|sid|uuid|slug)s?$/.exec(words.at(-1) ?? '')?.[1] : undefined;
  const noun = nounOf((suffix ? words.slice(0, -1) : words).join(' '));
  const closeness = ({ noun: other, id }: Resource): number => {
    const isExact = plainName(other) === plainName(noun);
    if (!isExact && !noun.endsWith(` ${other}`) && !(suffix && other.endsWith(` ${noun}`)))
      return 0;
    return (
      1 + Number(isExact) * 2 + Number(id.replace(/[^/]*$/, '') === own.id.replace(/[^/]*$/, ''))
    );
  };
  const [resource] = [...resources.values()]
    .filter((one) => one.keys.size > 0 && !one.id.includes('{}') && closeness(one) > 0)
    .sort((a, b) => Number(b.isListed) - Number(a.isListed) || closeness(b) - closeness(a));
  // `children` and `parent` of one's own kind are further records, and not the listed ones again.
  if (!resource || (resource === own && suffix === undefined)) return undefined;
  return { resource, key: suffix, isCertain: suffix !== undefined };
}
