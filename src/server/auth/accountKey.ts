import { compact } from '../../contract/text/compact.ts';

/** One spelling for an account, however it was typed: any case, full-width, with spaces or dashes. */
export function accountKey(account: string): string {
  return compact(account).toLowerCase();
}

/** The key that a list's filter asks for. A blank filter asks for none. */
export function accountFilter(typed = ''): string | undefined {
  return accountKey(typed) || undefined;
}
