import { compact } from '../../contract/text/compact.ts';

/** The record's number that a list's filter asks for. A blank filter asks for none. */
export function numberFilter(typed = ''): string | undefined {
  return compact(typed) || undefined;
}
