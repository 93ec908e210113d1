import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isEmpty } from '../../../contract/json.ts';
import { Let } from '../../page/ScopeContext.tsx';
import { Button } from '../../ui/Button.tsx';
import { isComposing } from '../../ui/isComposing.ts';
import { Notice } from '../../ui/Notice.tsx';
import { useIsPhone } from '../../ui/useIsPhone.ts';
import type { List } from '../useList.ts';
import { FilterField } from './FilterField.tsx';
import { filterMessages } from './filterMessages.ts';
import './filters.css';

/** A list's filters. On a phone, several are folded behind a button. */
export function FilterBar({ list: { block, filters, query } }: { list: List }): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const bar = useRef<HTMLDivElement>(null);
  const { shown, form } = filters.entered;
  const { changedCount } = filters;
  const { beside, general } = filterMessages(shown, filters.issues, query.error, t);
  const canFold = useIsPhone() && shown.length > 1 && block.layout !== 'shelf';
  const setCount = shown.filter((filter) => !isEmpty(filters.valueOf(filter))).length;
  // A required filter, such as a report's dates, is part of what the rows mean.
  const [isOpen, setOpen] = useState(Boolean(filters.schema.required?.length));
  // What is wrong must be in sight, and must stay there while she mends it.
  if (!isOpen && beside.size + general.length > 0) setOpen(true);
  if (shown.length === 0 && general.length === 0) return null;

  function applyOnEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !isComposing(event)) filters.flush();
  }

  function reset(): void {
    // The button is about to go, and must not take the focus with it.
    bar.current?.focus();
    filters.reset();
  }

  return (
    <>
      {canFold && (
        <Button
          className="rt-filters-fold"
          label={t(setCount > 0 ? 'list.filtersOn' : 'list.filters', { setCount })}
          icon={setCount > 0 ? 'filter-fill' : 'filter'}
          aria-expanded={isOpen}
          aria-controls={id}
          onClick={() => setOpen(!isOpen)}
        />
      )}
      <div
        id={id}
        ref={bar}
        tabIndex={-1}
        className="rt-filters"
        role="group"
        aria-label={t('list.filters')}
        hidden={canFold && !isOpen}
        onKeyDown={applyOnEnter}
        onCompositionStart={() => filters.setComposing(true)}
        onCompositionEnd={() => filters.setComposing(false)}
      >
        <Let name="form" value={form}>
          <Let name="parent" value={form}>
            {shown.map((filter) => (
              <FilterField
                key={filter.name}
                filter={filter}
                filters={filters}
                error={beside.get(filter.name)}
              />
            ))}
          </Let>
        </Let>
        {changedCount > 0 && (
          <Button
            className="rt-filters-reset"
            look="link"
            label={t('list.reset')}
            onClick={reset}
          />
        )}
        {general.length > 0 && <Notice tone="danger">{general.join(' ')}</Notice>}
      </div>
    </>
  );
}
