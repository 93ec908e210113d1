import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const MARK = 'v1.';
const [NONCE_BYTES, TAG_BYTES] = [12, 16];

/** Encrypts the secrets that the server must read again. Without a key it leaves them as they are. */
export class Vault {
  readonly #key: Buffer | undefined;
  readonly #oldKey: Buffer | undefined;

  constructor(key?: string, oldKey?: string) {
    [this.#key, this.#oldKey] = [key, oldKey].map((text) =>
      text ? Buffer.from(hkdfSync('sha256', text, '', 'rattan vault', 32)) : undefined,
    );
  }

  /** It opens only for the same `owner`, so it cannot be copied to another's row. */
  seal(secret: string, owner: number): string {
    if (!this.#key) return secret;
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#key, nonce).setAAD(Buffer.from(String(owner)));
    const text = Buffer.concat([cipher.update(secret), cipher.final()]);
    return MARK + Buffer.concat([nonce, cipher.getAuthTag(), text]).toString('base64url');
  }

  /** Gives nothing if neither key fits. */
  open(stored: string, owner: number): string | undefined {
    return decrypt(stored, owner, this.#key) ?? decrypt(stored, owner, this.#oldKey);
  }

  /** Whether it is stored as `seal` would store it now. */
  isCurrent(stored: string, owner: number): boolean {
    if (!stored.startsWith(MARK)) return !this.#key;
    return decrypt(stored, owner, this.#key) !== undefined;
  }
}

function decrypt(stored: string, owner: number, key: Buffer | undefined): string | undefined {
  if (!stored.startsWith(MARK)) return stored;
  if (!key) return undefined;
  const bytes = Buffer.from(stored.slice(MARK.length), 'base64url');
  const textStart = NONCE_BYTES + TAG_BYTES;
  try {
    const nonce = bytes.subarray(0, NONCE_BYTES);
    const cipher = createDecipheriv(CIPHER, key, nonce, { authTagLength: TAG_BYTES })
      .setAAD(Buffer.from(String(owner)))
      .setAuthTag(bytes.subarray(NONCE_BYTES, textStart));
    return Buffer.concat([cipher.update(bytes.subarray(textStart)), cipher.final()]).toString();
  } catch {
    return undefined;
  }
}
