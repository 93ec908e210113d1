import { expect, it } from 'vitest';
import { sign } from './signing.ts';

it.each([
  [{ timestamp: '1', appSecret: 's', appKey: 'k' }, 'appKey=k&appSecret=s&timestamp=1'],
  [{ sessionKey: undefined, platform: 'pc', appKey: '' }, 'platform=pc'],
  [{ appKey: '藤 🌿' }, 'appKey=藤 🌿'],
])('signs %j as the base64 of its sorted pairs', (fields, text) => {
  expect(sign(fields)).toBe(Buffer.from(text).toString('base64'));
});
