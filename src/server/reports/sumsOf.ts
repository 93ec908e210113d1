/** Amounts in hundredths, and counts. */
export type Sums<Name extends string> = Record<Name, bigint>;

/** Adds rows up. A figure that a row lacks is zero, so rows of several sources can be mixed. */
export function sumsOf<Name extends string>(
  names: readonly Name[],
  rows: readonly Partial<Sums<NoInfer<Name>>>[],
): Sums<Name> {
  const sumOf = (name: Name): bigint => rows.reduce((sum, row) => sum + (row[name] ?? 0n), 0n);
  return Object.fromEntries(names.map((name) => [name, sumOf(name)])) as Sums<Name>;
}
