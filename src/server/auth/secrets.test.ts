import { expect, onTestFinished, test } from 'vitest';
import { cost } from '../../../tests/support/server/cheapArgon2.ts';
import { hashPassword, isPassword } from './secrets.ts';

test('outside the tests, a password costs 19 MiB and two passes of Argon2id', async () => {
  cost.isFull = true;
  onTestFinished(() => void (cost.isFull = false));
  const stored = await hashPassword('Correct#Horse9');
  expect(stored).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  expect(await isPassword('Correct#Horse9', stored)).toBe(true);
  expect(await isPassword('Correct#Horse8', stored)).toBe(false);
});
