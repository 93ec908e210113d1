import type { ContractOperation } from '../../contract/Contract.ts';
import { nounOf, wordsOf } from '../names.ts';
import type { Route } from './Route.ts';

type Action = Route['action'];

export interface Address extends Pick<Route, 'parents' | 'key'> {
  resource: string;
  /** What the path itself says is done, as in `/orders/delete`. */
  verb?: Action;
}

/** A word alone, or followed only by words that name no collection of their own. */
const verbs = (words: string): RegExp =>
  new RegExp(
    `^((bulk|batch|do) )?(${words})( (all|one|data|list|page|bean|info|detail|details|batch|by .*))*( do| action| json)?$`,
  );

const VERBS: [RegExp, Action][] = [
  [verbs('delete|del|remove|destroy'), 'delete'],
  [verbs('update|edit|modify'), 'update'],
  [verbs('create|add|save|insert'), 'create'],
  [verbs('get|list|find|search|filter|query|paginate|page|all|view|detail|show'), 'read'],
];

const verbOf = (segment = ''): Action | undefined =>
  VERBS.find(([pattern]) => pattern.test(wordsOf(segment).join(' ')))?.[1];
const parameterIn = (segment = ''): string | undefined => /\{([^}]+)\}/.exec(segment)?.[1];

/** `/v2/orders/{id}/lines` and `/order/{orderId}/lineList` are both `order/{}/line`. */
function idOf(segments: string[]): string {
  return segments
    .filter((segment) => !/^v\d+$/.test(segment))
    .map((segment) =>
      parameterIn(segment) ? '{}' : nounOf(segment.replace(/(?<=...)[-_]?list$/i, '')),
    )
    .join('/');
}

/** Reads from an operation's path which records it is about. A list has no record of its own. */
export function readAddress(operation: ContractOperation, isList: boolean): Address {
  const segments = operation.path.split('/').filter((segment) => segment !== '');
  const inputOf = (name: string): string =>
    operation.parameters.find((one) => one.in === 'path' && one.name === name)?.input ?? name;
  const takeVerb = (): Action | undefined => {
    const last = segments.at(-1);
    const verb = segments.length > 1 && !parameterIn(last) ? verbOf(last) : undefined;
    // Below a record, only a write is done to that record. A read there is something of its own.
    if (verb === undefined || (parameterIn(segments.at(-2)) && (isList || verb === 'create')))
      return undefined;
    segments.pop();
    return verb;
  };

  const after = takeVerb();
  const key = isList ? undefined : parameterIn(segments.at(-1));
  if (key !== undefined) segments.pop();
  const verb = after ?? (key === undefined ? undefined : takeVerb());
  const parents = segments.flatMap((segment, index) => {
    const name = parameterIn(segment);
    return name ? [{ input: inputOf(name), resource: idOf(segments.slice(0, index)) }] : [];
  });
  return { resource: idOf(segments), parents, key: key && inputOf(key), verb };
}
