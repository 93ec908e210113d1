const cache = new Map<string, Intl.NumberFormat>();

function write(
  value: number | bigint,
  language: string,
  options: Intl.NumberFormatOptions,
): string {
  const key = language + JSON.stringify(options);
  const format = cache.get(key) ?? new Intl.NumberFormat(language, options);
  cache.set(key, format);
  return format.format(value);
}

/** Grouped, with exactly two decimals. `signed` writes a plus before a positive amount. */
export function formatAmount(value: number | bigint, language: string, signed = false): string {
  return write(value, language, {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
    signDisplay: signed ? 'exceptZero' : 'auto',
  });
}

/** Grouped, with every decimal that the number has. */
export function formatNumber(value: number | bigint, language: string, signed = false): string {
  return write(value, language, {
    maximumFractionDigits: 20,
    signDisplay: signed ? 'exceptZero' : 'auto',
  });
}
