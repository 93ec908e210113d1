import { isList, isRecord } from '../../contract/json.ts';
import type { Display, Format } from '../../contract/page/display.ts';
import { formatDate } from '../../contract/text/dates.ts';

/** Numbers stay as they are: with no schema, a count cannot be told from an ID or a year. */
function guessFormat(value: unknown): Format {
  if (isList(value)) return value.some((item) => isRecord(item) || isList(item)) ? 'json' : 'text';
  if (isRecord(value)) return 'json';
  if (typeof value === 'boolean') return 'boolean';
  if (typeof value !== 'string') return 'text';
  if (/^https?:\/\//.test(value)) return 'link';
  return formatDate(value) === undefined ? 'text' : 'dateTime';
}

/** `createdAt` and `created_at` both read "Created at". */
function inWords(name: string): string {
  const words = name
    .replace(
      /(\p{Ll}|\d)(\p{Lu})(?!\p{Lu})/gu,
      (_all, last: string, next: string) => `${last} ${next.toLowerCase()}`,
    )
    .replace(/[\s_.-]+/g, ' ')
    .trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Displays for the `data` of a call whose contract does not describe it. */
export function displaysOfRecord(data: unknown): Display[] {
  if (!isRecord(data)) {
    return [{ name: 'data', label: 'display.value', value: 'data', format: guessFormat(data) }];
  }
  return Object.entries(data).map(([name, value]) => ({
    name,
    label: inWords(name),
    value: `data['${name.replace(/['\\]/g, '\\$&')}']`,
    format: guessFormat(value),
  }));
}
