import type { MouseEventHandler, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/Button.tsx';
import type { Line } from './useGrid.ts';

interface Labelled {
  /** The ID of what names the row. */
  describedBy: string;
}

/** Shows or hides a row's children. A row with none keeps the room, so that names line up. */
export function FoldButton({ line, describedBy }: Labelled & { line: Line }): ReactNode {
  const { t } = useTranslation();
  if (line.isExpanded === undefined) return <span className="rt-fold" />;
  return (
    <Button
      className="rt-fold"
      look="quiet"
      inline
      iconOnly
      icon={line.isExpanded ? 'chevron-down' : 'chevron-right'}
      label={t(line.isExpanded ? 'list.collapse' : 'list.expand')}
      aria-expanded={line.isExpanded}
      aria-describedby={describedBy}
      onClick={line.toggle}
    />
  );
}

/** Does for the keyboard what a click on the row does. */
export function OpenButton({
  open,
  describedBy,
}: Labelled & { open: MouseEventHandler }): ReactNode {
  const { t } = useTranslation();
  return (
    <Button
      className="rt-open"
      look="quiet"
      inline
      iconOnly
      icon="angle-right"
      label={t('list.open')}
      aria-describedby={describedBy}
      onClick={open}
    />
  );
}
