import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { fromHundredths } from '../../../contract/amount.ts';
import { textCell, type Cell } from '../../../contract/export/Cell.ts';
import { writeXlsx } from '../../exports/xlsx/writeXlsx.ts';
import type { PayoutRow } from './queries.ts';

/** The file is for a bank, so its headings do not follow the language of whoever makes it. */
const COLUMNS: Record<string, (row: PayoutRow) => Cell> = {
  Reference: ({ number }) => textCell(number),
  'Beneficiary name': ({ accountName }) => textCell(accountName),
  'Bank or e-wallet': ({ bankName }) => textCell(bankName),
  Branch: ({ branch }) => textCell(branch ?? ''),
  'Account number': ({ accountNumber }) => textCell(accountNumber),
  Currency: ({ currency }) => textCell(currency),
  Amount: ({ payout }) => ({ type: 'number', value: fromHundredths(payout), style: 'amount' }),
  'Member number': ({ memberNo }) => textCell(memberNo),
};

/** A workbook, as a CSV file would lose an account number's leading zeros in a spreadsheet. */
export function bankFile(title: string, rows: readonly PayoutRow[]): Promise<Buffer> {
  const lines = [
    { cells: Object.keys(COLUMNS).map(textCell), isBold: true },
    ...rows.map((row) => ({ cells: Object.values(COLUMNS).map((cellOf) => cellOf(row)) })),
  ];
  return buffer(writeXlsx(title, Readable.from([lines])));
}
