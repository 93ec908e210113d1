import type { Operation, Parameter } from '../../contract/page/operation.ts';
import { CallError } from './CallError.ts';
import type { Connection } from './createApi.ts';
import { encodeInput, type Input } from './encodeInput.ts';
import { stampFields } from './stampFields.ts';
import type { Sending } from './transport.ts';

/** An input as a request, with all that the profile adds: the session, the stamp, the language. */
export function prepareRequest(
  { site, device, session, translator }: Connection,
  operation: Operation,
  input: Input,
  ownHeaders: Record<string, string>,
  current = session.get(),
): Omit<Sending, 'signal'> {
  const { stamp, authentication, cacheBuster } = site.profile;
  const baseUrl = new URL(site.profile.baseUrl || '/', location.href).href;
  const now = Date.now();

  if (operation.method === 'JSONP' && !site.trustedOrigins.includes(new URL(baseUrl).origin)) {
    throw new CallError(
      'refused',
      translator.t('call.untrusted', { origin: new URL(baseUrl).origin }),
    );
  }

  const stamped = stampFields(stamp, { now, device, session: current });
  const encoded = encodeInput(operation, input, stamp?.inBody ? stamped : {});
  const { query, path } = encoded;
  // A URL resolves these away, so a crafted link could turn the call on another resource.
  const isLost = ({ name, in: place }: Parameter): boolean =>
    place === 'path' && ['', '.', '..'].includes(path[name] ?? '');
  if (operation.parameters.some(isLost))
    throw new CallError('refused', translator.t('call.notFound'));

  const headers: Record<string, string> = {
    'Accept-Language': translator.language,
    ...encoded.headers,
    ...ownHeaders,
  };

  for (const [name, value] of Object.entries(stamped)) query.set(name, String(value));
  if (cacheBuster !== undefined && operation.method === 'GET') query.set(cacheBuster, String(now));
  if (authentication && current) {
    const { name, prefix } = authentication;
    const credential = prefix === undefined ? current.key : `${prefix} ${current.key}`;
    if (authentication.in === 'query') query.set(name, credential);
    else headers[name] = credential;
  }
  return { ...encoded, baseUrl, operation, headers };
}
