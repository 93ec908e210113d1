import { readOwn } from '../../contract/json.ts';
import type { Operation } from '../../contract/page/operation.ts';
import type { Profile } from '../../contract/wire/profile.ts';
import type { Input } from '../data/encodeInput.ts';

export type FileLocation =
  { isPrivate: false; href: string } | { isPrivate: true; operation: Operation; input: Input };

/** A file is given as its URL, or as `{url, name}`. */
export function fileOf(value: unknown): { url: string; name: string | undefined } | undefined {
  const url = typeof value === 'string' ? value : readOwn(value, 'url');
  const name = readOwn(value, 'name');
  if (typeof url !== 'string') return undefined;
  return { url, name: typeof name === 'string' && name !== '' ? name : undefined };
}

/** How to get at a file. Undefined for a URL that must not be loaded, such as `javascript:`. */
export function locateFile(
  url: string,
  { baseUrl, privateFiles }: Pick<Profile, 'baseUrl' | 'privateFiles'>,
): FileLocation | undefined {
  const base = new URL(baseUrl.replace(/\/?$/, '/'), location.href);
  let target: URL;
  try {
    target = new URL(url, base);
  } catch {
    return undefined;
  }
  if (!/^(https?:|blob:|data:image\/)/.test(target.href)) return undefined;

  // The URL may be a user's text. Only its resolved form tells where the session would be sent.
  const { origin, pathname, searchParams, href } = target;
  const path = pathname.slice(pathname.startsWith(base.pathname) ? base.pathname.length - 1 : 0);
  if (origin !== base.origin || privateFiles === undefined || !path.startsWith(privateFiles)) {
    return { isPrivate: false, href };
  }
  const input = Object.fromEntries(searchParams);
  const parameters = Object.keys(input).map((name) => ({ name, in: 'query' as const }));
  return {
    isPrivate: true,
    operation: {
      id: path,
      method: 'GET',
      path,
      effect: 'read',
      parameters,
      answer: 'file',
      slow: true,
    },
    input,
  };
}
