// Stands for @node-rs/argon2 in a test's own process. A `rattan` process pays the full cost.
import { createRequire } from 'node:module';

const argon2: typeof import('@node-rs/argon2') = createRequire(import.meta.url)('@node-rs/argon2');

export const cost = { isFull: false };

/** A real Argon2id hash, at a cost that protects nothing. A hash names its cost, so `verify` follows. */
export const hash: typeof argon2.hash = (password, options) =>
  argon2.hash(password, cost.isFull ? options : { ...options, memoryCost: 256, timeCost: 1 });

export const { verify } = argon2;
