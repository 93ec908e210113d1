import { hashPassword } from '../../auth/secrets.ts';
import { DEMO_PASSWORD, DEMO_TRANSACTION_PASSWORD } from '../people.ts';

type Hashes = Record<'passwordHash' | 'transactionPasswordHash', string>;

let hashes: Hashes | undefined;

/** Everybody has the same passwords, and hashing is slow on purpose, so it is done once. */
export async function demoHashes(): Promise<Hashes> {
  return (hashes ??= {
    passwordHash: await hashPassword(DEMO_PASSWORD),
    transactionPasswordHash: await hashPassword(DEMO_TRANSACTION_PASSWORD),
  });
}
