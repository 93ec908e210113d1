import { isList, isRecord, readPath } from '../../contract/json.ts';
import { ANYWHERE } from '../../contract/wire/profile.ts';

const TOTAL = /^(total|count|total_?(count|elements|items|records|results|rows))$/i;

/** Every named value of an answer, the shallowest first. It does not look inside lists. */
function* entriesOf(data: unknown): Generator<[string, unknown]> {
  const records = [data].filter(isRecord);
  for (const record of records) {
    yield* Object.entries(record);
    records.push(...Object.values(record).filter(isRecord));
  }
}

export function findRows(data: unknown, path: string): unknown {
  if (path !== ANYWHERE) return readPath(data, path);
  if (!isRecord(data)) return data;
  const lists = [...entriesOf(data)].map(([, value]) => value).filter(isList);
  return lists.find((list) => list.some(isRecord)) ?? lists[0] ?? null;
}

export function findTotal(data: unknown, path: string): unknown {
  if (path !== ANYWHERE) return readPath(data, path);
  return [...entriesOf(data)].find(([name, value]) => TOTAL.test(name) && !isRecord(value))?.[1];
}
