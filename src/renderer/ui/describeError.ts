import type { TFunction } from 'i18next';
import { messageOf } from '../../contract/text/messageOf.ts';
import { CallError } from '../data/CallError.ts';
import { asChunkError } from '../page/ChunkError.ts';

/** What to tell a person about an error. */
export function describeError(error: unknown, t: TFunction): string {
  if (error instanceof CallError) return error.message;
  const chunk = asChunkError(error);
  if (chunk) return chunk.kind === 'style' ? t('shell.styleFailed') : t('shell.chunkFailed');
  const reason = messageOf(error);
  return t('ui.broken', { reason });
}
