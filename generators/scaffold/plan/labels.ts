import type { Endpoint } from '../infer/classify.ts';
import { literalsOf } from '../infer/segments.ts';
import { humanise, wordsOf } from '../words.ts';

const SHORT = 36;
const VERBS: Record<string, string> = {
  POST: 'add',
  PUT: 'set',
  PATCH: 'change',
  DELETE: 'delete',
};

/** What a button or tab for an operation says: its summary if that is short, else its name. */
export function labelOf({ operation, segments, kind }: Endpoint): string {
  const summary = operation.summary?.replace(/\s+/g, ' ').trim().replace(/\.$/, '');
  if (summary && summary.length <= SHORT) return summary.charAt(0).toUpperCase() + summary.slice(1);

  // `dcim_sites_bulk_delete` on the page of sites need only say "Bulk delete".
  const words = wordsOf(operation.id);
  const place = literalsOf(segments).flatMap(wordsOf);
  const start = words.findIndex((word) => !place.includes(word));
  const name = humanise(words.slice(start > 1 ? start : 0).join(' '));
  if (!operation.id.includes(' /') && name.length <= SHORT) return name;
  const verb = kind === 'download' ? 'download' : kind === 'write' ? VERBS[operation.method] : '';
  return humanise(`${verb ?? ''} ${literalsOf(segments).slice(-1).join(' ')}`) || name;
}
