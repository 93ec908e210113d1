import { isEmpty } from '../../../contract/json.ts';
import { toText } from '../../../contract/wire/losslessJson.ts';

export type RowOrder = (rows: readonly unknown[]) => unknown[];

/** Sorts rows by a value, as a person would: 2 before 10, and the empty ones last either way. */
export function sortRows(
  valueOf: (row: unknown) => unknown,
  descending: boolean,
  language: string,
): RowOrder {
  const collator = new Intl.Collator(language, { numeric: true });

  function compare(a: unknown, b: unknown): number {
    const [left, right] = [numberOf(a), numberOf(b)];
    if (left !== undefined && right !== undefined)
      return Number(left > right) - Number(left < right);
    if (left === undefined && right === undefined) return collator.compare(toText(a), toText(b));
    return left === undefined ? 1 : -1;
  }

  return (rows) =>
    rows
      .map((row) => ({ row, value: valueOf(row) }))
      .sort(({ value: a }, { value: b }) => {
        if (isEmpty(a) || isEmpty(b)) return Number(isEmpty(a)) - Number(isEmpty(b));
        return descending ? compare(b, a) : compare(a, b);
      })
      .map(({ row }) => row);
}

/** Many APIs write decimals as text, and a collator would put 1.5 before 1.25. */
function numberOf(value: unknown): number | bigint | undefined {
  if (typeof value === 'number' || typeof value === 'bigint') return value;
  if (typeof value !== 'string' || !/^-?\d+(\.\d+)?$/.test(value)) return undefined;
  return value.includes('.') ? Number(value) : BigInt(value);
}
