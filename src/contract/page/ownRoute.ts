/** A second slash or a backslash would lead to another host, and URLs drop tabs and line breaks. */
const ROUTE = /^\/(?![/\\\s])/;

/** The value, if it is a route of this site. It comes from data, which may hold anything. */
export function ownRoute(value: unknown): string | undefined {
  return typeof value === 'string' && ROUTE.test(value) ? value : undefined;
}
