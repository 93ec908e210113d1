import { createHash, randomBytes } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

export function randomSecret(bytes = 32): string {
  return randomBytes(bytes).toString('base64url');
}

/** Enough for a random secret, which cannot be guessed. A password needs `hashPassword`. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** Argon2id with 19 MiB and two passes. Full-width and half-width characters count as the same. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

/** With no hash it does the same work, so that its time does not tell whether there is one. */
export async function isPassword(password: string, stored?: string | null): Promise<boolean> {
  if (stored) return verify(stored, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}
