import type { ReactNode } from 'react';
import type { Column } from '../../contract/page/display.ts';
import { DisplayValue } from '../display/DisplayValue.tsx';
import { useIsShown } from '../page/useIsShown.ts';

/** A column's value for the row in scope. */
export function CellValue({ column }: { column: Column }): ReactNode {
  const isShown = useIsShown();
  return isShown(column) ? <DisplayValue display={column} /> : null;
}

/** A column's value for the summary in scope. Whatever of the column reads a row is left off. */
export function SummaryValue({ column }: { column: Column }): ReactNode {
  const { name, label, summary, format, signed, settings } = column;
  if (summary === undefined) return null;
  return <DisplayValue display={{ name, label, value: summary, format, signed, settings }} />;
}
