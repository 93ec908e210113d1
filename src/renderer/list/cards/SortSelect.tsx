import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/Icon.tsx';
import { SelectControl } from '../../widgets/SelectControl.tsx';
import { readSort, writeSort } from '../state/listQuery.ts';
import type { List } from '../useList.ts';
import './sortSelect.css';

/** Cards have no headings to click, so they are sorted from a select. */
export function SortSelect({ list }: { list: List }): ReactNode {
  const { t } = useTranslation();
  const labels = new Map<string, string>();
  for (const { sortKey: key, label } of list.allColumns) {
    if (key === undefined || !list.canSortBy(key)) continue;
    const column = t(label);
    labels.set(writeSort({ key, descending: false }), t('list.ascending', { column }));
    labels.set(writeSort({ key, descending: true }), t('list.descending', { column }));
  }
  if (labels.size === 0) return null;

  const start = writeSort(list.start.sort);
  const standard = labels.has(start) ? [] : [[start, t('list.standardOrder')] as const];
  return (
    <div className="rt-list-sort">
      <Icon name="sort-alt" />
      <SelectControl
        label={t('list.sort')}
        options={[...standard, ...labels].map(([value, label]) => ({ value, label }))}
        value={writeSort(list.state.sort)}
        onChange={(text) => list.dispatch({ type: 'sort', sort: readSort(text) })}
      />
    </div>
  );
}
