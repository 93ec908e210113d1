import { isList, readOwn, readPath } from '../../../src/contract/json.ts';

/** The address that a contract gives for its API. Empty means the application's own origin. */
export function inferServer(document: Record<string, unknown>): string {
  const { host, basePath, schemes } = document;
  if (document.swagger !== undefined) {
    const scheme =
      isList(schemes) && schemes.length > 0 && !schemes.includes('https') ? 'http' : 'https';
    const origin = typeof host === 'string' && host !== '' ? `${scheme}://${host}` : '';
    return (origin + (typeof basePath === 'string' ? basePath : '')).replace(/\/$/, '');
  }

  const server = readOwn(document.servers, 0);
  const url = readOwn(server, 'url');
  const valueOf = (_match: string, name: string): string => {
    const value = readPath(server, ['variables', name, 'default']);
    return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  };
  return typeof url === 'string' ? url.replace(/\{([^}]+)\}/g, valueOf).replace(/\/$/, '') : '';
}
