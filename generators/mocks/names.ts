import pluralize from 'pluralize';

/** `friendly_name`, `FriendlyName` and `friendlyName` are one name. */
export function plainName(name: string): string {
  return name.replace(/(?<=.)[-_ ]/g, '').toLowerCase();
}

/** The lower-case words of a name in any casing. */
export function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== '');
}

/** What a name stands for, in the singular: `special-events` gives `special event`. */
export function nounOf(name: string): string {
  const words = wordsOf(name);
  const last = words.pop();
  return last === undefined ? '' : [...words, pluralize.singular(last)].join(' ');
}

/** Whether a value of this name identifies something. */
export function isKeyName(name: string): boolean {
  return /^(id|ids|iid|sid|uid|uuid|guid|pk|key|no|number)$/.test(wordsOf(name).at(-1) ?? '');
}

/** The value of a record under this name, however it is spelt there. */
export function valueNamed<Value>(record: Record<string, Value>, name: string): Value | undefined {
  if (Object.hasOwn(record, name)) return record[name];
  const wanted = plainName(name);
  return Object.entries(record).find(([key]) => plainName(key) === wanted)?.[1];
}
