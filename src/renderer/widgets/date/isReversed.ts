import { isList } from '../../../contract/json.ts';
import { isDay } from '../../../contract/text/dates.ts';

/** Whether a date range's value starts after it ends. */
export function isReversed(value: unknown): boolean {
  const [from, to] = isList(value) ? value : [];
  return isDay(from) && isDay(to) && String(from) > String(to);
}
