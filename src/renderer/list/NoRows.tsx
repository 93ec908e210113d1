import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useText } from '../text/useText.ts';
import { Button } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Icon } from '../ui/Icon.tsx';
import type { List } from './useList.ts';

/** Says that the list is empty, and whether its filters may be why. */
export function NoRows({ list: { block, filters } }: { list: List }): ReactNode {
  const { t } = useTranslation();
  const say = useText();
  const isChanged = filters.changedCount > 0;
  const isNarrowed = filters.applied.shown.some((filter) => filters.valueOf(filter) !== undefined);
  const standard = t(isChanged || isNarrowed ? 'list.noMatch' : 'list.empty');
  return (
    <div role="status">
      <EmptyState>
        <p>{block.empty && !isChanged ? say(block.empty) : standard}</p>
        {isChanged && <Button label={t('list.resetFilters')} onClick={filters.reset} />}
      </EmptyState>
    </div>
  );
}

/** Stands in for the rows while a filter is at fault, as the old rows would not match it. */
export function WaitingForFilters(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="rt-state" data-tone="neutral" role="status">
      <Icon name="filter" />
      <p>{t('list.checkFilters')}</p>
    </div>
  );
}
