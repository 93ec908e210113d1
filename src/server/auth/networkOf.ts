import { isIPv6 } from 'node:net';

/** What an address counts as in a limit: itself, or for IPv6 the /64 that one subscriber holds. */
export function networkOf(address = ''): string {
  const bare = address.replace(/%.*/s, '').replace(/^::ffff:(?=\d+\.)/i, '');
  if (!isIPv6(bare)) return bare;
  const [head = [], tail = []] = new URL(`http://[${bare}]`).hostname
    .slice(1, -1)
    .split('::')
    .map((part) => part.split(':').filter(Boolean));
  const zeros = Array<string>(8 - head.length - tail.length).fill('0');
  return `${[...head, ...zeros, ...tail].slice(0, 4).join(':')}::/64`;
}
