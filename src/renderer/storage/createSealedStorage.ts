import { createCipher } from './createCipher.ts';
import { createStorage, type ValueStorage, type WriteOptions } from './createStorage.ts';

export interface SealedStorage {
  /** Undefined for a value that is missing, expired, altered or sealed with another key. */
  read: (name: string) => Promise<unknown>;
  write: (name: string, value: unknown, options?: WriteOptions) => Promise<void>;
  remove: (name: string) => void;
}

/**
 * Values that are encrypted with `secret`, or plain if there is none. Plain HTTP has no WebCrypto,
 * and there they stay in memory rather than be written in the clear.
 */
export function createSealedStorage(storage: ValueStorage, secret?: string): SealedStorage {
  if (secret === undefined) return unsealed(storage);
  if (!('subtle' in crypto)) return unsealed(createStorage(noArea));

  const cipher = createCipher(secret);
  const latest = new Map<string, symbol>();
  return {
    async read(name) {
      const sealed = storage.read(name);
      if (typeof sealed !== 'string') return undefined;
      return cipher.open(name, sealed).catch(() => undefined);
    },
    async write(name, value, options) {
      const turn = Symbol(name);
      latest.set(name, turn);
      const sealed = await cipher.seal(name, value);
      // Sealing takes a moment, in which the value may have been replaced or removed.
      if (latest.get(name) === turn) storage.write(name, sealed, options);
    },
    remove(name) {
      latest.delete(name);
      storage.remove(name);
    },
  };
}

function unsealed({ read, write, remove }: ValueStorage): SealedStorage {
  return {
    read: (name) => Promise.resolve(read(name)),
    write: (name, value, options) => Promise.resolve(write(name, value, options)),
    remove,
  };
}

function noArea(): never {
  throw new Error('Values that cannot be encrypted are not stored.');
}
