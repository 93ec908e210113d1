import { expect, test } from 'vitest';
import { readTrustedProxies } from './readTrustedProxies.ts';

test('takes addresses, ranges and names', () => {
  expect(readTrustedProxies(undefined)).toEqual([]);
  expect(readTrustedProxies('loopback, 10.0.0.0/8,fd00::/64')).toHaveLength(3);
});

test.each(['true', '1', '0.0.0.0/0', '10.0.0.0/33', 'proxy.example.com', '10.0.0.1,'])(
  'refuses %s',
  (setting) => expect(() => readTrustedProxies(setting)).toThrow('TRUST_PROXY'),
);
