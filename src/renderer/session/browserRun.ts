import { randomKey } from '../data/randomKey.ts';

// A cookie with no date is the one thing that all tabs share and that ends with the browser.
const COOKIE = 'rattan.run=';

/** Names this run of the browser. Undefined where cookies are refused. */
export function markBrowserRun(): string | undefined {
  if (typeof document === 'undefined') return undefined;
  if (readRun() === undefined) document.cookie = `${COOKIE}${randomKey()}; Path=/; SameSite=Strict`;
  return readRun();
}

export function isSameBrowserRun(run: string): boolean {
  return run === readRun();
}

function readRun(): string | undefined {
  const cookie = document.cookie.split('; ').find((one) => one.startsWith(COOKIE));
  return cookie?.slice(COOKIE.length);
}
