import type { Schema } from '../../../src/contract/schema.ts';
import { propertiesOf } from '../../compile/shapes.ts';
import type { CallSource, Calling } from '../../language/basics.ts';
import type { Endpoint } from '../infer/classify.ts';
import { parametersIn } from '../infer/segments.ts';

/** An expression for each `{parameter}` step of a path that is already known, in order. */
export type Known = readonly string[];

/** The inputs that are whole steps of an endpoint's path. */
function pathInputs({ operation, segments }: Endpoint): string[] {
  return parametersIn(segments).map(
    (name) =>
      operation.parameters.find((one) => one.in === 'path' && one.name === name)?.input ?? name,
  );
}

/** The inputs through which a list pages and sorts. */
function listInputs({ list }: Endpoint): unknown[] {
  if (!list) return [];
  const { paging, sorting } = list.style;
  const { by, ...rest } = paging;
  const names = Object.entries(rest).filter(([key]) => key === by || key === 'size');
  return [...names.map(([, name]) => name), sorting?.key, sorting?.direction];
}

/** The inputs that a person could be asked for. Optional headers are for programs. */
export function askedInputs(endpoint: Endpoint): Map<string, Schema> {
  const { input, parameters } = endpoint.operation;
  const headers = parameters
    .filter((one) => one.in === 'header')
    .map((one) => one.input ?? one.name);
  const taken = [
    ...pathInputs(endpoint),
    ...listInputs(endpoint),
    ...headers.filter((name) => !input.required?.includes(name)),
  ];
  return new Map(
    [...propertiesOf(input)].filter(([name, one]) => !taken.includes(name) && !one.readOnly),
  );
}

/** The inputs that it cannot be called without, besides its path. */
export function missingInputs(endpoint: Endpoint): string[] {
  const { required = [] } = endpoint.operation.input;
  return [...askedInputs(endpoint).keys()].filter((name) => required.includes(name));
}

/** The `call` and `with` of an endpoint. */
export function calling(
  endpoint: Endpoint,
  known: Known,
  more: Record<string, string> = {},
): Calling {
  const entries = pathInputs(endpoint).map(
    (name, index) => [name, known[index] ?? 'null'] as const,
  );
  const given = { ...Object.fromEntries(entries), ...more };
  return { call: endpoint.operation.id, ...(Object.keys(given).length > 0 && { with: given }) };
}

/** The same, in its short spelling where it has no inputs. */
export function callOf(
  endpoint: Endpoint,
  known: Known,
  more?: Record<string, string>,
): CallSource {
  const source = calling(endpoint, known, more);
  return source.with ? source : source.call;
}
