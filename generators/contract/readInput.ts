import { isRecord, readOwn } from '../../src/contract/json.ts';
import type { Operation, Parameter } from '../../src/contract/page/operation.ts';
import { propertyOf, resolveSchema, type Schema } from '../../src/contract/schema.ts';
import type { ContractOperation } from './Contract.ts';
import { followReference } from './followReference.ts';
import { mergeSchemas } from './mergeSchemas.ts';
import type { SchemaReader } from './SchemaReader.ts';

type Raw = Record<string, unknown>;
type Body = Pick<Operation, 'body' | 'mediaType' | 'bodyInput'> & { schema: Schema };
type Input = Omit<Body, 'schema'> &
  Pick<ContractOperation, 'input' | 'parameters' | 'idempotencyHeader'>;

const IDEMPOTENCY_HEADER = /^(x-)?idempotency-key$/i;
const CLIENT_HEADERS = /^(accept(-language|-encoding)?|authorization|content-(type|length))$/i;
const PLACES = ['path', 'query', 'header'] as const;
const STYLES = ['spaceDelimited', 'pipeDelimited', 'deepObject'] as const;

export const isJsonType = (mediaType: string): boolean => /[/+]json\b|^\*\/\*/.test(mediaType);

/** Joins an operation's parameters and body into the one flat object that is its input. */
export function readInput(
  document: unknown,
  reader: SchemaReader,
  path: string,
  declared: Raw[],
  requestBody: unknown,
): Input {
  const { schema: declaredBody, ...body } = readBody(document, reader, requestBody);
  const bodySchema = withoutTwins(declaredBody, withPathParameters(declared, path));
  const taken = new Set(
    [bodySchema, ...(bodySchema.oneOf ?? [])].flatMap((one) => Object.keys(one.properties ?? {})),
  );
  const properties = new Map<string, Schema>();
  const required: string[] = [];
  const parameters: Parameter[] = [];
  let idempotencyHeader: string | undefined;

  for (const raw of withPathParameters(declared, path)) {
    const name = String(raw.name);
    const place = PLACES.find((known) => known === raw.in);
    if (place === 'header' && IDEMPOTENCY_HEADER.test(name)) idempotencyHeader = name;
    if (!place || name === idempotencyHeader) continue;
    if (place === 'header' && CLIENT_HEADERS.test(name)) continue;

    const input = taken.has(name) ? `${name}In${place[0]?.toUpperCase()}${place.slice(1)}` : name;
    const style = STYLES.find((known) => known === raw.style);
    const [media] = Object.values(isRecord(raw.content) ? raw.content : {});
    const schema = reader.read(raw.schema ?? readOwn(media, 'schema') ?? { type: 'string' });
    const { description } = raw;
    taken.add(input);
    properties.set(input, typeof description === 'string' ? { ...schema, description } : schema);
    if (raw.required === true || place === 'path') required.push(input);
    parameters.push({
      name,
      in: place,
      ...(input !== name && { input }),
      ...(style && { style }),
      ...(typeof raw.explode === 'boolean' && { explode: raw.explode }),
    });
  }

  const shared: Schema = { type: 'object', properties: Object.fromEntries(properties), required };
  const input = bodySchema.oneOf
    ? { ...bodySchema, oneOf: bodySchema.oneOf.map((branch) => mergeSchemas(shared, branch)) }
    : mergeSchemas(shared, bodySchema);
  return { ...body, parameters, idempotencyHeader, input: reader.complete(input) };
}

/** A read-only field is never sent, so a parameter of the same name may keep that name. */
function withoutTwins(body: Schema, parameters: Raw[]): Schema {
  const isTwin = (name: string): boolean =>
    propertyOf(body, name)?.readOnly === true && parameters.some((raw) => raw.name === name);
  if (!Object.keys(body.properties ?? {}).some(isTwin)) return body;
  return {
    ...body,
    properties: Object.fromEntries(
      Object.entries(body.properties ?? {}).filter(([name]) => !isTwin(name)),
    ),
    required: body.required?.filter((name) => !isTwin(name)) ?? [],
  };
}

/** The path has the last word on its own parameters, whatever the contract declares or forgets. */
function withPathParameters(declared: Raw[], path: string): Raw[] {
  const inPath = [...path.matchAll(/\{([^}]+)\}/g)].map(([, name]) => name);
  return [
    ...[...new Set(inPath)].map(
      (name) =>
        declared.find((raw) => raw.in === 'path' && raw.name === name) ?? { name, in: 'path' },
    ),
    ...declared.filter((raw) => raw.in !== 'path'),
  ];
}

function readBody(document: unknown, reader: SchemaReader, requestBody: unknown): Body {
  const request = followReference(document, requestBody);
  const mediaTypes = Object.keys(isRecord(request?.content) ? request.content : {});
  const mediaType =
    mediaTypes.find((type) => type === 'application/json') ??
    mediaTypes.find(isJsonType) ??
    mediaTypes.find((type) => /multipart|urlencoded/.test(type)) ??
    mediaTypes[0];
  if (mediaType === undefined) return { schema: {} };

  const read = reader.read(readOwn(readOwn(request?.content, mediaType), 'schema'));
  const schema = resolveSchema(read, reader.complete(read));
  const kind = kindOf(mediaType);
  const isUsual = mediaType === 'application/json' || mediaType.includes('*');
  const isNamed = kind === 'raw' || (kind === 'json' && !isUsual);
  const encoding = { body: kind, ...(isNamed && { mediaType }) };

  const hasFields = (one: Schema): boolean => one.type === 'object' && one.properties !== undefined;
  if (kind !== 'raw' && (hasFields(schema) || schema.oneOf?.every(hasFields))) {
    return { ...encoding, schema };
  }
  const required = request?.required === true ? ['body'] : [];
  return { ...encoding, bodyInput: 'body', schema: { properties: { body: schema }, required } };
}

function kindOf(mediaType: string): NonNullable<Operation['body']> {
  if (isJsonType(mediaType)) return 'json';
  if (mediaType.startsWith('multipart/')) return 'multipart';
  return mediaType.includes('urlencoded') ? 'form' : 'raw';
}
