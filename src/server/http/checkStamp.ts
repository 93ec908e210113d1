import { readOwn } from '../../contract/json.ts';
import type { Stamp } from '../../contract/wire/profile.ts';
import { sign } from '../../contract/wire/signing.ts';
import type { Caller } from '../auth/Caller.ts';
import type { Clients } from '../clients/Clients.ts';
import { Refusal } from '../errors/Refusal.ts';

/** The names that a browser adds to each URL and body, which are no part of any input. */
export function stampFields(stamp: Stamp | undefined): string[] {
  if (!stamp) return [];
  return [...Object.keys(stamp.fields), ...(stamp.signature ? [stamp.signature.field] : [])];
}

/**
 * Checks the signature fields of a URL's query or of a body. They are optional, name an app, and
 * prove nothing: the session is never read from them.
 */
export async function checkStamp(
  stamp: Stamp | undefined,
  clients: Clients,
  holder: unknown,
  caller?: Caller,
): Promise<void> {
  const read = (name: string): string | undefined => {
    const value = readOwn(holder, name) ?? '';
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    return text === '' ? undefined : text;
  };

  if (stamp?.signature) {
    const { field, over, secrets } = stamp.signature;
    // A plus that was not escaped in a URL arrives as a space.
    const given = read(field)?.replaceAll(' ', '+');
    if (given !== undefined) {
      const fields = Object.fromEntries(over.map((name) => [name, read(name)]));
      const appSecret = await clients.secretOf(read('appKey'));
      if (given !== sign({ ...fields, ...secrets, appSecret }))
        throw Refusal.of('errors.wrongSignature');
    }
  }

  const loginId = read('currentLoginId');
  if (caller && loginId !== undefined && loginId !== caller.account) {
    throw Refusal.of('errors.accountSwitched');
  }
}
