import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http';
import { API_PREFIX, INERT } from './addresses.ts';

const OF_ONE_HOP = [
  'connection',
  'keep-alive',
  'proxy-authorization',
  'proxy-connection',
  'te',
  'upgrade',
];

/** Every program on 127.0.0.1 shares its cookies. The API gets only those that it set itself. */
const OWN_COOKIE = 'rattan-api.';

function without(headers: IncomingHttpHeaders, names: string[]): OutgoingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !names.includes(name)));
}

/** A request's headers, as if its page stood at the API's own origin. */
export function headersToApi(headers: IncomingHttpHeaders, api: URL): OutgoingHttpHeaders {
  const cookies = (headers.cookie ?? '')
    .split(/;\s*/)
    .filter((cookie) => cookie.startsWith(OWN_COOKIE))
    .map((cookie) => cookie.slice(OWN_COOKIE.length));
  return {
    ...without(headers, [...OF_ONE_HOP, 'cookie', 'referer']),
    host: api.host,
    ...(headers.origin !== undefined && { origin: api.origin }),
    ...(cookies.length > 0 && { cookie: cookies.join('; ') }),
  };
}

/** An answer's headers, with its addresses and cookies moved to the preview. */
export function headersFromApi(
  headers: IncomingHttpHeaders,
  api: URL,
  asked: string,
): OutgoingHttpHeaders {
  const base = `${api.origin}${api.pathname.replace(/\/$/, '')}`;
  const local = (address: string): string => {
    if (!URL.canParse(address, asked)) return address;
    const { href } = new URL(address, asked);
    return href.startsWith(`${base}/`) ? API_PREFIX + href.slice(base.length) : href;
  };
  const { location, link, 'set-cookie': cookies } = headers;
  return {
    // A challenge would make the browser ask for a password, over the application's own form.
    ...without(headers, [...OF_ONE_HOP, 'transfer-encoding', 'www-authenticate', 'alt-svc']),
    ...INERT,
    ...(location !== undefined && { location: local(location) }),
    ...(link !== undefined && {
      link: String(link).replace(/<([^<>]*)>/g, (_, address: string) => `<${local(address)}>`),
    }),
    ...(cookies && {
      'set-cookie': cookies.map(
        (cookie) =>
          `${OWN_COOKIE}${cookie.replace(/;\s*((domain|path)=[^;]*|secure(?=;|$)|samesite=none)/gi, '')}; Path=${API_PREFIX}`,
      ),
    }),
  };
}
