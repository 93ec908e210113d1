import type { TFunction } from 'i18next';
import { CallError } from '../data/CallError.ts';

/** What to tell a person about an error. */
export function describeError(error: unknown, t: TFunction): string {
  if (error instanceof CallError) return error.message;
  const reason = error instanceof Error ? error.message : String(error);
  return t('ui.broken', { reason });
}
