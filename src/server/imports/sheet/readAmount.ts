import type { Hundredths } from '../../../contract/amount.ts';

const UNIT = /^(-?)(?:rm|myr)|(?:rm|myr|points?|pts|pv)$/i;

function bare(text: string): string {
  const plain = text
    .normalize('NFKC')
    .replace(/[\s'’]/g, '')
    .replace(/[−–]/, '-');
  return plain
    .replace(/^\((.*)\)$/, '-$1')
    .replace(/^(.+)-$/, '-$1')
    .replace(UNIT, '$1')
    .replace(/^\+/, '');
}

/** Whether any of a file's amounts is written like 12,50. */
export function hasDecimalCommas(texts: Iterable<string>): boolean {
  for (const text of texts) if (/,\d\d?$/.test(bare(text))) return true;
  return false;
}

/**
 * The amount that a cell names. It never rounds and never guesses: 1.200 is no amount, and neither
 * is 1,200 in a file that has decimal commas.
 */
export function readAmount(text: string, decimalCommas = false): Hundredths | undefined {
  const written = bare(text);
  const unclear = decimalCommas ? /^-?[1-9]\d{0,2}[.,]\d{3}$/ : /^-?[1-9]\d{0,2}\.\d{3}$/;
  if (unclear.test(written)) return undefined;
  const [, sign = '', whole, decimals = ''] =
    /^(-?)(\d{0,15}|[1-9]\d{0,2}(?:,\d{3}){1,4})(?:\.(\d{0,2})0*)?$/.exec(written) ??
    /^(-?)(\d{1,15}|[1-9]\d{0,2}(?:\.\d{3}){1,4}),(\d\d?)$/.exec(written) ??
    /^(-?)([1-9]\d{0,2}(?:\.\d{3}){2,4})$/.exec(written) ??
    [];
  if (whole === undefined || !/\d/.test(written)) return undefined;
  return BigInt(`${sign}${whole.replace(/\D/g, '')}${decimals.padEnd(2, '0')}`);
}
