import type { Schema } from '../../../src/contract/schema.ts';
import { pathExpression } from '../../compile/expression/compileExpression.ts';
import { isOpen, propertiesOf } from '../../compile/shapes.ts';
import type { ActionSource } from '../../language/action.ts';
import type { Endpoint } from '../infer/classify.ts';
import { findId } from '../infer/findKey.ts';
import { findName, plainName, singular } from '../words.ts';
import { askedInputs, missingInputs, type Known } from './inputs.ts';
import { isEdit, planAction, planDelete, planEdit, planLoadedEdit } from './planAction.ts';
import type { Planner } from './Planner.ts';

const CREATING = /^(add|create|save|insert|new)$/;

/** Whether a write adds a record to its collection. `isOwn` says that it is at the collection's own path. */
export function isCreate(endpoint: Endpoint, isOwn: boolean): boolean {
  const { kind, operation, lastWords } = endpoint;
  const isNamedSo = isOwn || CREATING.test(lastWords[0] ?? '');
  return (
    kind === 'write' && operation.method === 'POST' && isNamedSo && askedInputs(endpoint).size > 0
  );
}

/**
 * The row actions of an API that names a record in its inputs and not in its paths:
 * `/user/update` with an `id`, or `PUT /pet` with the whole pet.
 */
export function planRowVerbs(
  planner: Planner,
  endpoints: Endpoint[],
  { row, noun, known }: { row: Schema; noun: string; known: Known },
): Map<Endpoint, ActionSource> {
  const id = findId(row, noun) ?? (propertiesOf(row).size === 0 && isOpen(row) ? 'id' : undefined);
  if (id === undefined) return new Map();
  const names = [plainName(id), 'id', `${plainName(singular(noun))}id`];

  const givenFor = (endpoint: Endpoint): Record<string, string> | undefined => {
    const inputs = askedInputs(endpoint);
    const isAboutOne = isEdit(endpoint) || inputs.size === 1;
    const candidates = isAboutOne ? [...inputs.keys()] : missingInputs(endpoint);
    const input = findName(candidates, [...names, ...names.map((name) => `${name}s`)]);
    if (input === undefined || endpoint.kind === 'list') return undefined;
    const value = pathExpression('row', [id]);
    return { [input]: inputs.get(input)?.type === 'array' ? `[${value}]` : value };
  };
  const verbs = endpoints.flatMap((endpoint) => {
    const given = givenFor(endpoint);
    return given ? [{ endpoint, use: { known, given } }] : [];
  });
  const read = verbs.find(
    ({ endpoint }) => endpoint.kind === 'read' && missingInputs(endpoint).length <= 1,
  );
  const edit = verbs.find(({ endpoint }) => isEdit(endpoint));
  const removal = verbs.find(
    ({ endpoint: one }) =>
      one.operation.method === 'DELETE' || /^(delete|remove)$/.test(one.lastWords[0] ?? ''),
  );

  return new Map(
    verbs.map((verb) => {
      const { endpoint, use } = verb;
      if (verb === removal) return [endpoint, planDelete(planner, endpoint, use)];
      if (verb === read)
        return [endpoint, { ...planAction(planner, endpoint, use), label: 'ui.view' }];
      if (verb !== edit) return [endpoint, planAction(planner, endpoint, use)];
      return [
        endpoint,
        read
          ? planLoadedEdit(planner, endpoint, use, read.endpoint, read.use)
          : planEdit(planner, endpoint, use, 'row', row),
      ];
    }),
  );
}
