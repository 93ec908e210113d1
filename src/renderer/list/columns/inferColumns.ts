import { isAbsent, isList, isRecord, readOwn } from '../../../contract/json.ts';
import type { Column, Format } from '../../../contract/page/display.ts';
import { isDay } from '../../../contract/text/dates.ts';

const SHOWN = 8;
const MOST = 60;
const SAMPLE = 50;
const INSTANT = /^\d{4}-\d\d-\d\dT\d\d:\d\d/;
/** Numbers that name something rather than count it, and so are not grouped by thousands. */
const IDENTIFIER = /(^|[_-])(id|no|year|code)$|[a-z](Id|ID|No|Year|Code)$/;

/** Columns for rows that the contract does not describe. Their labels are words, not text keys. */
export function inferColumns(rows: readonly unknown[], childrenPath?: string): Column[] {
  const sample = rows.slice(0, SAMPLE);
  if (sample.length === 0) return [];
  if (!sample.some(isRecord)) {
    const format = formatOf('', sample);
    return [
      {
        name: 'value',
        label: 'list.value',
        value: 'row',
        format,
        exportable: true,
        sortKey: 'value',
      },
    ];
  }

  const names = new Set(sample.filter(isRecord).flatMap((row) => Object.keys(row)));
  const columns = [...names]
    .filter((name) => name !== childrenPath)
    .slice(0, MOST)
    .map((name): Column => {
      const format = formatOf(
        name,
        sample.map((row) => readOwn(row, name)),
      );
      const value = `row['${name.replace(/['\\]/g, '\\$&')}']`;
      const sortKey = format === 'json' ? undefined : name;
      return { name, label: humanise(name), value, format, exportable: true, sortKey };
    });

  const plain = columns.filter(({ format }) => format !== 'json');
  const shown = (plain.length > 0 ? plain : columns).slice(0, SHOWN);
  return columns.map((column) => ({ ...column, optional: !shown.includes(column) }));
}

function formatOf(name: string, values: unknown[]): Format {
  const items = values.flat().filter((value) => !isAbsent(value));
  const all = (test: (item: unknown) => boolean): boolean => items.length > 0 && items.every(test);
  if (items.some((item) => isRecord(item) || isList(item))) return 'json';
  if (all((item) => typeof item === 'boolean')) return 'boolean';
  if (all((item) => typeof item === 'number')) return IDENTIFIER.test(name) ? 'text' : 'number';
  if (all(isDay)) return 'date';
  return all((item) => typeof item === 'string' && INSTANT.test(item)) ? 'dateTime' : 'text';
}

/** `created_at` and `createdAt` both become "Created at". */
function humanise(name: string): string {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[\s_.-]+/g, ' ')
    .trim()
    .toLowerCase()
    .replace(/\b(id|url)\b/g, (word) => word.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1) || name;
}
