import { isAbsent, isList, isRecord, readOwn } from '../../contract/json.ts';
import { SEPARATORS, type Operation, type Parameter } from '../../contract/page/operation.ts';
import { stringifyJson, toText } from '../../contract/wire/losslessJson.ts';

export type Input = Record<string, unknown>;

/** An operation's input, sorted into the parts of a request. */
export interface Encoded {
  path: Record<string, string>;
  query: URLSearchParams;
  headers: Record<string, string>;
  body?: BodyInit;
}

/** `extra` joins a body that is a JSON object. */
export function encodeInput(operation: Operation, input: Input, extra: Input): Encoded {
  const encoded: Encoded = { path: {}, query: new URLSearchParams(), headers: {} };
  const rest = new Map(Object.entries(input));

  for (const parameter of operation.parameters) {
    const name = parameter.input ?? parameter.name;
    const value = rest.get(name);
    rest.delete(name);
    if (isAbsent(value)) continue;
    if (parameter.in === 'query') addToQuery(encoded.query, parameter, value);
    else {
      const text = [value].flat().map(toText).join(',');
      encoded[parameter.in === 'path' ? 'path' : 'headers'][parameter.name] = text;
    }
  }

  const { bodyInput } = operation;
  const body = bodyInput === undefined ? Object.fromEntries(rest) : readOwn(input, bodyInput);
  return { ...encoded, ...encodeBody(operation, body, extra, encoded.headers) };
}

function addToQuery(query: URLSearchParams, parameter: Parameter, value: unknown): void {
  const { name, style = 'form', explode = style === 'form' } = parameter;
  if (isRecord(value)) {
    const entries = Object.entries(value).filter(([, item]) => !isAbsent(item));
    if (style !== 'deepObject' && !explode)
      query.append(name, entries.flat().map(toText).join(','));
    else {
      for (const [key, item] of entries) {
        const inner = style === 'deepObject' ? `${name}[${key}]` : key;
        addToQuery(query, { name: inner, in: 'query', style, explode: true }, item);
      }
    }
  } else if (isList(value) && !explode) {
    if (value.length > 0) query.append(name, value.map(toText).join(SEPARATORS[style]));
  } else {
    for (const item of [value].flat()) query.append(name, toText(item));
  }
}

function encodeBody(
  operation: Operation,
  body: unknown,
  extra: Input,
  headers: Encoded['headers'],
): Partial<Encoded> {
  const typed = (fallback: string, content: BodyInit): Partial<Encoded> => ({
    headers: { ...headers, 'Content-Type': operation.mediaType ?? fallback },
    body: content,
  });
  if (body === undefined) return {};

  switch (operation.body) {
    case 'json':
      return typed(
        'application/json',
        stringifyJson(isRecord(body) ? { ...extra, ...body } : body),
      );
    case 'raw':
      return typed('application/octet-stream', body instanceof Blob ? body : toText(body));
    case 'form': {
      const pairs = partsOf(body).map(([name, part]) => [name, toText(part)]);
      return typed('application/x-www-form-urlencoded', new URLSearchParams(pairs).toString());
    }
    case 'multipart': {
      const form = new FormData();
      for (const [name, part] of partsOf(body)) {
        form.append(name, part instanceof Blob ? part : toText(part));
      }
      return { body: form };
    }
    case undefined: {
      // A write with no body of its own still carries the profile's fields.
      const isWrite = operation.method !== 'GET' && operation.method !== 'JSONP';
      const hasExtra = isWrite && Object.keys(extra).length > 0;
      return hasExtra ? typed('application/json', stringifyJson(extra)) : {};
    }
  }
}

/** One part for each field, and for each item of a field that is a list. */
function partsOf(body: unknown): [string, unknown][] {
  return Object.entries(isRecord(body) ? body : {}).flatMap(([name, value]) =>
    [value]
      .flat()
      .filter((item) => !isAbsent(item))
      .map((item): [string, unknown] => [name, item]),
  );
}
