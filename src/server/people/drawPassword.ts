import { randomInt } from 'node:crypto';
import { hashPassword } from '../auth/secrets.ts';

/** No two of these look or sound alike, since staff read the password out. */
const CHARACTERS = 'acdefhjkmnpqrtwxy3479';

export interface DrawnPassword {
  text: string;
  hash: string;
}

const draw = (from: string, length: number): string =>
  Array.from({ length }, () => from[randomInt(from.length)]).join('');

/** A random password for staff to hand over. It is slow, so call it before the transaction. */
export async function drawPassword(
  which: 'password' | 'transactionPassword',
): Promise<DrawnPassword> {
  const text =
    which === 'password'
      ? [4, 4, 4].map((length) => draw(CHARACTERS, length)).join('-')
      : draw('0123456789', 6);
  return { text, hash: await hashPassword(text) };
}
