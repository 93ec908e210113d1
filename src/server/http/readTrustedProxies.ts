import { isIP } from 'node:net';
import { StartError } from '../StartError.ts';

const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

/** The proxies that `TRUST_PROXY` lists. There is no "all": any caller could then choose her address. */
export function readTrustedProxies(setting = ''): string[] {
  if (setting.trim() === '') return [];
  const proxies = setting.split(',').map((proxy) => proxy.trim());
  const wrong = proxies.find((proxy) => !NAMED_RANGES.includes(proxy) && !isRange(proxy));
  if (wrong === undefined) return proxies;
  throw new StartError(
    `TRUST_PROXY has "${wrong}". List your proxies' addresses, ranges such as 10.0.0.0/8, or ${NAMED_RANGES.join(', ')}, with commas between.`,
  );
}

function isRange(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  const version = isIP(address);
  return version !== 0 && Number(bits) <= (version === 4 ? 32 : 128);
}
