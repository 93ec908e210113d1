import type { FastifyRequest } from 'fastify';
import type { ContractOperation } from '../../../generators/contract/Contract.ts';
import { isList, isRecord, readOwn } from '../../contract/json.ts';
import { propertyOf, type Schema } from '../../contract/schema.ts';

/** A request's declared parameters and its body as one object, without the `ignored` fields. */
export function readInput(
  request: FastifyRequest,
  operation: ContractOperation,
  ignored: readonly string[],
): Record<string, unknown> {
  const places = { query: request.query, path: request.params, header: request.headers };
  const parameters = operation.parameters.flatMap(({ name, in: place, input = name }) => {
    const text = readOwn(places[place], place === 'header' ? name.toLowerCase() : name);
    return text === undefined
      ? []
      : [[input, typed(text, propertyOf(operation.input, input))] as const];
  });
  const body = operation.body && isRecord(request.body) ? request.body : {};
  const fields = Object.entries(body).filter(([name]) => !ignored.includes(name));
  return Object.fromEntries([...fields, ...parameters]);
}

/** A URL has only text. What does not read as its type stays text, for validation to refuse. */
function typed(text: unknown, { type, items }: Schema = {}): unknown {
  if (type === 'array') return (isList(text) ? text : [text]).map((item) => typed(item, items));
  if (typeof text !== 'string') return text;
  if (type === 'boolean' && /^(true|false)$/.test(text)) return text === 'true';
  const isNumber = (type === 'number' || type === 'integer') && /^-?\d+(\.\d+)?$/.test(text);
  return isNumber ? Number(text) : text;
}
