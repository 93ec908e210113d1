import type { TFunction } from 'i18next';
import { CallError } from '../data/CallError.ts';
import { describeError } from '../ui/describeError.ts';

/** Why a widget's own call failed. Its inputs have no fields in view, so their messages join in. */
export function explainFailure(error: unknown, t: TFunction): string {
  const details = error instanceof CallError ? Object.values(error.fields) : [];
  const message = describeError(error, t);
  return [message, ...details.filter((detail) => !message.includes(detail))].join(' ');
}
