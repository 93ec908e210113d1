import { isAmount } from '../amount.ts';
import type { Cell } from './Cell.ts';

/** A cell as plain text, in a form that a spreadsheet reads back as the same type. */
export function cellText(cell: Cell): string {
  if (cell.type === 'empty') return '';
  if (cell.type !== 'number') return cell.value;
  const { value, style } = cell;
  if (style === 'percent') return `${value}%`;
  return style === 'amount' && isAmount(value) ? value.toFixed(2) : String(value);
}
