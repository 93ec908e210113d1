export interface Cipher {
  seal: (name: string, value: unknown) => Promise<string>;
  /** Rejects unless this key sealed the text, under this name. */
  open: (name: string, sealed: string) => Promise<unknown>;
}

const ALGORITHM = 'AES-GCM';
const NONCE_BYTES = 12;

/** Turns JSON values into base64 of a fresh nonce and their AES-256-GCM encryption, and back. */
export function createCipher(secret: string): Cipher {
  const { subtle } = crypto;
  const key = subtle
    .digest('SHA-256', encode(secret))
    .then((bytes) => subtle.importKey('raw', bytes, ALGORITHM, false, ['encrypt', 'decrypt']));

  return {
    async seal(name, value) {
      const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
      const how = { name: ALGORITHM, iv, additionalData: encode(name) };
      const sealed = await subtle.encrypt(how, await key, encode(JSON.stringify(value)));
      const bytes = [...iv, ...new Uint8Array(sealed)];
      return btoa(bytes.map((byte) => String.fromCharCode(byte)).join(''));
    },
    async open(name, sealed) {
      const bytes = Uint8Array.from(atob(sealed), (character) => character.charCodeAt(0));
      const iv = bytes.slice(0, NONCE_BYTES);
      const how = { name: ALGORITHM, iv, additionalData: encode(name) };
      const opened = await subtle.decrypt(how, await key, bytes.slice(NONCE_BYTES));
      const value: unknown = JSON.parse(new TextDecoder().decode(opened));
      return value;
    },
  };
}

function encode(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}
