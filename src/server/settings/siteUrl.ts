import type { Call } from '../operations/Call.ts';
import { company } from './company.ts';

/**
 * What links to this site start with, without a final slash. With no public URL set it is the
 * origin that the caller named, so show such a link to her alone: never mail it.
 */
export async function siteUrl({ db, client }: Pick<Call, 'db' | 'client'>): Promise<string> {
  return (await company.read(db)).publicUrl ?? client?.origin ?? '';
}
