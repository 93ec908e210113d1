import { expect, test } from 'vitest';
import { anonymousName } from '../shell/access/anonymousName.ts';
import { detectDevice } from './detectDevice.ts';

const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.4 Safari/605.1.15';
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Mobile/15E148';
const WINDOWS = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/124.0 Safari/537.36';

test.each([
  [MAC, 0, 'pc', 'pc'],
  [WINDOWS, 10, 'pc', 'pc'],
  [MAC, 5, 'tablet', 'mobile'],
  ['Mozilla/5.0 (iPad; CPU OS 12_5 like Mac OS X) Mobile/15E148', 5, 'tablet', 'mobile'],
  ['Mozilla/5.0 (Linux; Android 14; SM-X710) Chrome/124.0 Safari/537.36', 5, 'tablet', 'mobile'],
  [
    'Mozilla/5.0 (Linux; Android 14; Pixel 8) Chrome/124.0 Mobile Safari/537.36',
    5,
    'mobile',
    'mobile',
  ],
  [IPHONE, 5, 'mobile', 'mobile'],
  [`${IPHONE} MicroMessenger/8.0.49`, 5, 'mobile', 'wechat'],
  [`${WINDOWS} MicroMessenger/7.0.20 WindowsWechat`, 0, 'pc', 'wechat'],
])('%s with %i touch points is a %s', (userAgent, maxTouchPoints, platform, name) => {
  const device = detectDevice({ userAgent, maxTouchPoints });
  expect(device).toEqual({ platform, wechat: name === 'wechat' });
  expect(anonymousName(device)).toBe(`shell.anonymous.${name}`);
});

test('with no browser, the platform is an app', () => {
  expect(detectDevice()).toEqual({ platform: 'app', wechat: false });
});
