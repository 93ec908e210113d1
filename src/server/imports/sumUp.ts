import { fromHundredths } from '../../contract/amount.ts';
import { Refusal } from '../errors/Refusal.ts';
import { writePhone } from '../text/phone.ts';
import { POINT_KINDS } from './members/columns.ts';
import type { Newcomer } from './members/Newcomer.ts';
import type { Sheet } from './sheet/Sheet.ts';
import type { Findings } from './tables.ts';

const SAMPLE_ROWS = 5;
const MOST_IGNORED = 50;
/** In hundredths. Far beyond any company's, and still exact as a JSON number. */
const LARGEST_TOTAL = 10n ** 14n;

/** What an administrator compares with her old system before she confirms. */
export function sumUp(
  sheet: Pick<Sheet, 'ignored' | 'encoding'>,
  newcomers: readonly Newcomer[],
  problems: number,
): Findings {
  const totals = POINT_KINDS.map((kind) => {
    const total = newcomers.reduce((sum, { balances }) => sum + (balances[kind] ?? 0n), 0n);
    if (total > LARGEST_TOTAL)
      throw Refusal.of('errors.totalTooLarge', { limit: fromHundredths(LARGEST_TOTAL) });
    return [kind, fromHundredths(total)];
  });
  return {
    rows: newcomers.length,
    problems,
    totals: Object.fromEntries(totals) as Findings['totals'],
    sample: newcomers
      .slice(0, SAMPLE_ROWS)
      .map(({ row, memberNo, name, phone = null, joinedOn = null, balances }) => ({
        ...{ row, memberNo, name, joinedOn },
        phone: phone && writePhone(phone),
        bonus: fromHundredths(balances.bonus ?? 0n),
      })),
    ignored: sheet.ignored.slice(0, MOST_IGNORED),
    encoding: sheet.encoding ?? null,
    withoutContact: newcomers.filter(({ phone, email }) => !phone && !email).length,
  };
}
