import type { ReactNode } from 'react';
import type { Column } from '../../contract/page/display.ts';
import { DisplayValue } from '../display/DisplayValue.tsx';
import { useIsShown } from '../page/useIsShown.ts';
import { EditCell, type EditCellProps } from './edit/EditCell.tsx';

interface Props {
  column: Column;
  /** Where the value can be changed in place. */
  within?: Pick<EditCellProps, 'line' | 'edits'>;
}

/** A column's value for the row in scope. */
export function CellValue({ column, within }: Props): ReactNode {
  const isShown = useIsShown();
  if (!isShown(column)) return null;
  if (column.edit && within) return <EditCell column={column} edit={column.edit} {...within} />;
  return <DisplayValue display={column} />;
}

/** A column's value for the summary in scope. Whatever of the column reads a row is left off. */
export function SummaryValue({ column }: { column: Column }): ReactNode {
  const { name, label, summary, format, signed, settings } = column;
  if (summary === undefined) return null;
  return <DisplayValue display={{ name, label, value: summary, format, signed, settings }} />;
}
