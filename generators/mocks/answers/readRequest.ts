import { isRecord, type Json, type JsonObject } from '../../../src/contract/json.ts';
import { SEPARATORS } from '../../../src/contract/page/operation.ts';
import { parseJson } from '../../../src/contract/wire/losslessJson.ts';
import { propertiesOf } from '../../compile/shapes.ts';
import type { ContractOperation } from '../../contract/Contract.ts';
import type { Match } from '../routes/createMatcher.ts';

/** A request, read back into what a page gave its operation. */
export interface Call {
  url: URL;
  language: string;
  /** Parameters and the body's fields, as one flat object. */
  input: JsonObject;
  body: Json | undefined;
  files: File[];
}

/** Throws if the body is not what its media type says. */
export async function readRequest(
  request: Request,
  { operation, values }: Match<ContractOperation>,
): Promise<Call> {
  const url = new URL(request.url);
  const properties = propertiesOf(operation.input);
  const files: File[] = [];
  const body = await readBody(request, files, (name) => properties.get(name)?.type);
  const input = new Map<string, Json>(Object.entries(isRecord(body) ? body : {}));

  for (const {
    name,
    in: place,
    input: key = name,
    style = 'form',
    explode,
  } of operation.parameters) {
    const texts =
      place === 'query'
        ? url.searchParams.getAll(name)
        : [values.get(name) ?? request.headers.get(name)];
    const given = texts.filter((text) => text !== null);
    if (given[0] === undefined) continue;
    const isJoined = place !== 'query' || !(explode ?? style === 'form');
    const items = isJoined ? given[0].split(SEPARATORS[style]) : given;
    input.set(key, properties.get(key)?.type === 'array' ? items : given[0]);
  }
  const language = request.headers.get('Accept-Language') ?? '';
  return { url, language, input: Object.fromEntries(input), body, files };
}

async function readBody(
  request: Request,
  files: File[],
  typeOf: (name: string) => string | undefined,
): Promise<Json | undefined> {
  const mediaType = request.headers.get('Content-Type') ?? '';
  if (/[/+]json\b/.test(mediaType)) {
    const text = await request.text();
    return text === '' ? undefined : (parseJson(text) as Json);
  }
  if (!/^multipart\/form-data|urlencoded/.test(mediaType)) return undefined;

  const form = await request.formData();
  const fields = [...new Set(form.keys())].map((name): [string, Json] => {
    const parts = form.getAll(name).map((part) => {
      if (typeof part === 'string') return typeOf(name) === 'string' ? part : structured(part);
      files.push(part);
      return part.name;
    });
    return [name, typeOf(name) === 'array' || parts.length > 1 ? parts : (parts[0] ?? null)];
  });
  return Object.fromEntries(fields);
}

/** A form carries an object as JSON text. */
function structured(text: string): Json {
  try {
    return /^[[{]/.test(text) ? (parseJson(text) as Json) : text;
  } catch {
    return text;
  }
}
