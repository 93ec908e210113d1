import type { Endpoint } from '../infer/classify.ts';
import { literalsOf } from '../infer/segments.ts';
import { humanise } from '../words.ts';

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

  const name = humanise(operation.id);
  if (!operation.id.includes(' /') && name.length <= SHORT) return name;
  const verb = kind === 'download' ? 'download' : kind === 'write' ? VERBS[operation.method] : '';
  return humanise(`${verb ?? ''} ${literalsOf(segments).slice(-1).join(' ')}`) || name;
}
