import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionBar } from '../action/ActionBar.tsx';
import { Let } from '../page/ScopeContext.tsx';
import { SortSelect } from './cards/SortSelect.tsx';
import { SelectAll } from './SelectBox.tsx';
import { useIsTable } from './useIsTable.ts';
import type { List } from './useList.ts';

/** The page's own buttons, and the sorting and selecting that cards have no headings for. */
export function Toolbar({ list }: { list: List }): ReactNode {
  const { t } = useTranslation();
  const { block, filters, selection, grid } = list;
  const isTable = useIsTable(block);
  const selected = selection.rows.length;
  const hasSelectAll = !isTable && selection.mode === 'multiple' && grid.lines.length > 0;
  return (
    <>
      <div className="rt-list-actions">
        <Let name="filters" value={filters.applied.form}>
          <Let name="selection" value={selection.rows}>
            <ActionBar actions={block.actions} before={list.edits.finished} />
          </Let>
        </Let>
      </div>
      {!isTable && grid.lines.length > 0 && <SortSelect list={list} />}
      {selection.mode === 'multiple' && (
        <div className="rt-list-selected">
          {hasSelectAll && <SelectAll selection={selection} />}
          <span role="status">
            {(selected > 0 || hasSelectAll) && t('list.selected', { selected })}
          </span>
        </div>
      )}
    </>
  );
}
