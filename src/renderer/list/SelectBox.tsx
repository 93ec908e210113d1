import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import '../widgets/control.css';
import type { Selection } from './rows/useSelection.ts';
import type { Line } from './useGrid.ts';

interface Props {
  selection: Selection;
  line: Line;
  /** The ID of what names the row. */
  describedBy: string;
}

/** Selects one row. The label around it makes its target as large as a finger needs. */
export function SelectBox({ selection, line, describedBy }: Props): ReactNode {
  const { t } = useTranslation();
  const isSelected = selection.has(line);
  const isSingle = selection.mode === 'single';
  return (
    <label className="rt-select-box">
      <input
        type={isSingle ? 'radio' : 'checkbox'}
        className="rt-check"
        aria-label={t('list.selectRow')}
        aria-describedby={describedBy}
        checked={isSelected}
        disabled={!selection.can(line)}
        // A radio button tells of no change when it is clicked again, which clears it here.
        readOnly
        onClick={() => selection.toggle(line)}
      />
    </label>
  );
}

export function SelectAll({ selection }: { selection: Selection }): ReactNode {
  const { t } = useTranslation();
  const { isAll, rows, setAll } = selection;
  return (
    <label className="rt-select-box">
      <input
        type="checkbox"
        className="rt-check"
        aria-label={t('list.selectAll')}
        checked={isAll}
        ref={(box) => {
          if (box) box.indeterminate = rows.length > 0 && !isAll;
        }}
        onChange={() => setAll(!isAll)}
      />
    </label>
  );
}
