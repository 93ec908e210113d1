import { Refusal } from '../../errors/Refusal.ts';
import type { Call } from '../../operations/Call.ts';
import type { Model } from '../../operations/Handler.ts';
import { Change } from '../Change.ts';
import { readEntryAt, type Entry } from '../entries.ts';
import { isStudioPage } from './withPages.ts';

/** Begins a change to a page that may be changed, by an editor who has seen its latest revision. */
export async function beginPageChange(
  call: Call,
  { id, revision }: Model<'PageAt'>,
): Promise<{ change: Change; entry: Entry<'page'> }> {
  if (isStudioPage(id)) throw Refusal.of('errors.lockedOut');
  const change = await Change.begin(call);
  return { change, entry: await readEntryAt(call.db, 'page', id, revision) };
}
