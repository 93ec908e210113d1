/** One spelling for an account, however it was typed: any case, full-width, with spaces. */
export function accountKey(account: string): string {
  return account.normalize('NFKC').replace(/\s/g, '').toLowerCase();
}

/** The key that a list's filter asks for. A blank filter asks for none. */
export function accountFilter(typed = ''): string | undefined {
  return accountKey(typed) || undefined;
}
