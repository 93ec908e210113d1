import { readOwn } from '../../contract/json.ts';

/** Everything that Rattan keeps in a browser has a key that starts with this. */
export const KEY_PREFIX = 'rattan.';

export interface WriteOptions {
  /** The value is gone after this many seconds. */
  seconds?: number | undefined;
}

/** JSON values by name. Anyone can edit a browser's storage, so what is read is `unknown`. */
export interface ValueStorage {
  read: (name: string) => unknown;
  write: (name: string, value: unknown, options?: WriteOptions) => void;
  remove: (name: string) => void;
  /** The browser's own key for a name. */
  keyOf: (name: string) => string;
}

/**
 * Wraps local or session storage. Where the browser forbids it or it is full, values last until
 * the page is closed. `scope` keeps apart the applications that share an origin.
 */
export function createStorage(area: () => Storage, scope = ''): ValueStorage {
  const unstored = new Map<string, string>();
  const keyOf = (name: string): string => KEY_PREFIX + name + scope;

  function remove(name: string): void {
    unstored.delete(name);
    attempt(() => area().removeItem(keyOf(name)));
  }

  function read(name: string): unknown {
    const entry = attempt((): unknown =>
      JSON.parse(unstored.get(name) ?? area().getItem(keyOf(name)) ?? 'null'),
    );
    const expires = readOwn(entry, 'expires');
    if (typeof expires !== 'number' || expires > Date.now()) return readOwn(entry, 'value');
    remove(name);
    return undefined;
  }

  function write(name: string, value: unknown, { seconds }: WriteOptions = {}): void {
    const expires = seconds === undefined ? undefined : Date.now() + seconds * 1000;
    const text = JSON.stringify({ value, expires });
    try {
      area().setItem(keyOf(name), text);
      unstored.delete(name);
    } catch {
      // Otherwise the value that this one replaces would come back after a reload.
      remove(name);
      unstored.set(name, text);
    }
  }

  return { read, write, remove, keyOf };
}

function attempt<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
