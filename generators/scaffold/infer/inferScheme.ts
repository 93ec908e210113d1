import { isList, isRecord, readOwn, readPath } from '../../../src/contract/json.ts';
import type { Authentication } from '../../../src/contract/wire/profile.ts';
import { followReference } from '../../contract/followReference.ts';

export interface Scheme {
  kind: 'token' | 'basic' | 'apiKey';
  authentication: Authentication;
}

const inAuthorization = (prefix: string): Authentication => ({
  in: 'header',
  name: 'Authorization',
  prefix,
});

/** Of the ways of signing in that a browser can follow, the one that the most operations take. */
export function inferScheme(document: Record<string, unknown>): Scheme | undefined {
  const declared = readPath(document, 'components.securitySchemes') ?? document.securityDefinitions;
  const valuesOf = (value: unknown): unknown[] => Object.values(isRecord(value) ? value : {});
  const requirements = valuesOf(document.paths)
    .flatMap(valuesOf)
    .flatMap((operation) => readOwn(operation, 'security') ?? document.security)
    .filter(isRecord);
  const usesOf = (name: string): number => requirements.filter((one) => name in one).length;

  return Object.entries(isRecord(declared) && !isList(declared) ? declared : {})
    .sort(([a], [b]) => usesOf(b) - usesOf(a))
    .map(([, raw]) => schemeOf(followReference(document, raw) ?? {}))
    .find((scheme) => scheme !== undefined);
}

function schemeOf(raw: Record<string, unknown>): Scheme | undefined {
  const { type, name, description } = raw;
  const kind = String(type === 'http' ? raw.scheme : type).toLowerCase();
  if (kind === 'basic') return { kind, authentication: inAuthorization('Basic') };
  if (['bearer', 'oauth2', 'openidconnect'].includes(kind)) {
    return { kind: 'token', authentication: inAuthorization('Bearer') };
  }
  if (kind !== 'apikey' || typeof name !== 'string') return undefined;
  if (raw.in !== 'header' && raw.in !== 'query') return undefined;

  // Swagger 2 has no bearer scheme, so contracts spell one as a key, and explain it in words.
  const prefix = /\b(Bearer|Token) (?=[<{[x"'`]|[\w.]{12})/.exec(
    typeof description === 'string' ? description : '',
  )?.[1];
  if (name.toLowerCase() === 'authorization' && prefix !== undefined) {
    return { kind: 'token', authentication: inAuthorization(prefix) };
  }
  return { kind: 'apiKey', authentication: { in: raw.in, name } };
}
