import { isList, isRecord, mapValues } from '../../src/contract/json.ts';
import { followReference } from './followReference.ts';

type Raw = Record<string, unknown>;
export type RawOperation = Raw & { parameters: Raw[] };

const STYLES = new Map<unknown, Raw>([
  ['csv', { explode: false }],
  ['ssv', { style: 'spaceDelimited', explode: false }],
  ['pipes', { style: 'pipeDelimited', explode: false }],
]);

/**
 * Respells one Swagger 2.0 operation as OpenAPI 3. Schemas need no change, as `SchemaReader` reads
 * every dialect. One operation at a time, so that an odd one cannot spoil the others.
 */
export function fromSwagger(document: Raw, operation: RawOperation): RawOperation {
  const typesOf = (key: 'consumes' | 'produces'): string[] => {
    const listed = operation[key] ?? document[key];
    return isList(listed) && listed.length > 0 ? listed.map(String) : ['application/json'];
  };
  const responses = mapValues(isRecord(operation.responses) ? operation.responses : {}, (value) => {
    const { schema, ...response } = followReference(document, value) ?? {};
    const types = typesOf('produces');
    const hasContent = schema !== undefined || operation.produces !== undefined;
    return hasContent ? { ...response, content: contentOf(types, schema) } : response;
  });

  const { parameters } = operation;
  return {
    ...operation,
    responses,
    requestBody: bodyOf(parameters, typesOf('consumes')),
    parameters: parameters.map((parameter) => ({
      ...parameter,
      ...(parameter.type === 'array' && STYLES.get(parameter.collectionFormat ?? 'csv')),
      schema: parameter.schema ?? parameter,
    })),
  };
}

function contentOf(mediaTypes: string[], schema: unknown): Raw {
  return Object.fromEntries(mediaTypes.map((type) => [type, { schema }]));
}

function bodyOf(parameters: Raw[], consumes: string[]): Raw | undefined {
  const body = parameters.find((parameter) => parameter.in === 'body');
  if (body) return { required: body.required, content: contentOf(consumes, body.schema) };

  const fields = parameters.filter((parameter) => parameter.in === 'formData');
  if (fields.length === 0) return undefined;
  const isMultipart =
    fields.some(({ type }) => type === 'file') || consumes[0] === 'multipart/form-data';
  const schema = {
    type: 'object',
    properties: Object.fromEntries(fields.map((field) => [String(field.name), field])),
    required: fields.filter(({ required }) => required === true).map(({ name }) => String(name)),
  };
  const type = isMultipart ? 'multipart/form-data' : 'application/x-www-form-urlencoded';
  return { content: contentOf([type], schema) };
}
