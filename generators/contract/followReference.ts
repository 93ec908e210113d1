import { isRecord, readPath } from '../../src/contract/json.ts';

const MOST_HOPS = 50;

/** The value that a `#/…` reference points at, or undefined if it dangles. */
export function targetOf(document: unknown, reference: string): unknown {
  if (reference === '#') return document;
  if (!reference.startsWith('#/')) return undefined;
  const steps = reference
    .slice(2)
    .split('/')
    .map((token) => token.replaceAll('~1', '/').replaceAll('~0', '~'));
  return readPath(document, steps) ?? readPath(document, steps.map(percentDecoded));
}

function percentDecoded(token: string): string {
  try {
    return decodeURIComponent(token);
  } catch {
    return token;
  }
}

/** An OpenAPI object, such as a parameter or a response, whether it stands here or is referred to. */
export function followReference(
  document: unknown,
  value: unknown,
): Record<string, unknown> | undefined {
  for (let hop = 0; hop < MOST_HOPS && isRecord(value); hop += 1) {
    if (typeof value.$ref !== 'string') return value;
    value = targetOf(document, value.$ref);
  }
  return undefined;
}
