/** An address is a route with any query and fragment, such as `/orders?page=2`. */
function parse(address: string): URL {
  // The origin comes first, so that an address that starts with `//` cannot name another host.
  return new URL(`http://app${address.startsWith('/') ? '' : '/'}${address}`);
}

/** Spells an address as the browser will, so that equal ones compare equal. */
export function normalize(address: string): string {
  const { pathname, search, hash } = parse(address);
  return pathname + search + hash;
}

export function pathOf(address: string): string {
  return parse(address).pathname;
}

export function queryOf(address: string): URLSearchParams {
  return parse(address).searchParams;
}

export function withQuery(address: string, query: URLSearchParams): string {
  return normalize(`${pathOf(address)}?${query.toString()}`);
}
