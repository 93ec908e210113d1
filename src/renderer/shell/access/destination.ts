import { readOwn } from '../../../contract/json.ts';
import type { Runtime } from '../../runtime/Runtime.ts';

const NAME = 'destination';
const KEPT_SECONDS = 3600;

/** Notes where she was heading. It stays out of the URL, where a stranger's link could set it. */
export function keepDestination({ storage, session }: Runtime, address: string): void {
  storage.session.write(NAME, { address, owner: session.get()?.id }, { seconds: KEPT_SECONDS });
}

/** Where whoever has just signed in goes. She is not sent to the page that someone else had open. */
export function takeDestination({ storage, session, site }: Runtime): string {
  const kept = storage.session.read(NAME);
  storage.session.remove(NAME);
  const address = readOwn(kept, 'address');
  const owner = readOwn(kept, 'owner');
  const isHers = owner === undefined || owner === session.get()?.id;
  return typeof address === 'string' && isHers ? address : site.home;
}
