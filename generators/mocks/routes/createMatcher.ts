import type { Operation } from '../../../src/contract/page/operation.ts';

export interface Match<Found> {
  operation: Found;
  /** The values of its path's parameters, by name. */
  values: Map<string, string>;
}

const PARAMETER = /\{([^}]+)\}/;

/** Finds the operation for a method and path. `/pets/mine` wins over `/pets/{id}`. */
export function createMatcher<Found extends Pick<Operation, 'method' | 'path'>>(
  operations: Iterable<Found>,
): (method: string, path: string) => Match<Found> | undefined {
  const patterns = [...operations]
    .map((operation) => {
      const parts = operation.path.replace(/[?#].*/, '').split(PARAMETER);
      const source = parts.map((part, index) =>
        index % 2 === 1 ? '([^/]+)' : spell(part).replace(/[.*+?^$()|[\]\\]/g, '\\$&'),
      );
      return {
        operation,
        method: operation.method === 'JSONP' ? 'GET' : operation.method,
        names: parts.filter((_, index) => index % 2 === 1),
        pattern: new RegExp(`^${source.join('')}$`),
        looseness: operation.path.split('/').map(loosenessOf).join(''),
      };
    })
    .sort((a, b) => a.looseness.localeCompare(b.looseness));

  return (method, path) => {
    const found = patterns.find((one) => one.method === method && one.pattern.test(path));
    if (!found) return undefined;
    const texts = found.pattern.exec(path)?.slice(1) ?? [];
    const values = new Map(found.names.map((name, at) => [name, decode(texts[at] ?? '')]));
    return { operation: found.operation, values };
  };
}

function loosenessOf(segment: string): number {
  if (/^\{[^}]+\}$/.test(segment)) return 2;
  return PARAMETER.test(segment) ? 1 : 0;
}

/** As a URL spells it. */
function spell(text: string): string {
  return text.replace(/[^!-~]+/g, encodeURIComponent);
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
