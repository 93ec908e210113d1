import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/Button.tsx';
import { useIsPhone } from '../ui/useIsPhone.ts';
import { SelectControl } from '../widgets/SelectControl.tsx';
import { pageNumbers } from './pageNumbers.ts';
import './pager.css';
import type { List } from './useList.ts';

interface Props {
  list: List;
  turnTo: (page: number) => void;
}

/** Says which rows are shown, and offers the other pages and page sizes. */
export function Pager({ list, turnTo }: Props): ReactNode {
  const { t } = useTranslation();
  const { state, pageSizes, dispatch } = list;
  const { nodes, page, total, skipped, hasNext } = list.page;
  const hasPages = page > 1 || hasNext;
  if (nodes.length === 0 && !hasPages) return null;

  const range = skipped !== undefined && { from: skipped + 1, to: skipped + nodes.length, total };
  function describe(): string {
    if (!hasPages) return t('list.total', { total: total ?? nodes.length });
    if (range) return t(total === undefined ? 'list.range' : 'list.rangeOf', range);
    return total === undefined ? '' : t('list.total', { total });
  }

  return (
    <div className="rt-pager">
      <p role="status">{describe()}</p>
      {(hasPages || nodes.length > Math.min(...pageSizes)) && pageSizes.length > 0 && (
        <SelectControl
          label={t('list.pageSize')}
          options={pageSizes.map((size) => ({ value: size, label: t('list.perPage', { size }) }))}
          value={state.pageSize}
          onChange={(pageSize) => dispatch({ type: 'pageSize', pageSize })}
        />
      )}
      {hasPages && <Pages list={list} turnTo={turnTo} />}
    </div>
  );
}

function Pages({ list, turnTo }: Props): ReactNode {
  const { t } = useTranslation();
  const isPhone = useIsPhone();
  const { pageCount, hasNext } = list.page;
  // Where the last page is known, she can go on before the one that she asked for has come.
  const page = pageCount === undefined ? list.page.page : Math.min(list.state.page, pageCount);
  const canGoOn = pageCount === undefined ? hasNext : page < pageCount;

  // `disabled` would drop the keyboard's focus on reaching either end.
  const step = (label: string, icon: string, to: number | false): ReactNode => (
    <Button
      label={label}
      icon={icon}
      iconOnly
      look="quiet"
      aria-disabled={to === false}
      onClick={() => to !== false && turnTo(to)}
    />
  );
  const numbered = (number: number | 'gap', index: number): ReactNode =>
    number === 'gap' ? (
      <span key={`gap ${index}`} aria-hidden="true">
        …
      </span>
    ) : (
      <Button
        key={number}
        label={String(number)}
        look="quiet"
        aria-label={t('list.page', { page: number })}
        aria-current={number === page ? 'page' : undefined}
        onClick={() => turnTo(number)}
      />
    );

  return (
    <div className="rt-pages" role="group" aria-label={t('list.pages')}>
      {step(t('list.previousPage'), 'chevron-left', page > 1 && page - 1)}
      {pageCount === undefined || isPhone ? (
        <span>{t(pageCount === undefined ? 'list.page' : 'list.pageOf', { page, pageCount })}</span>
      ) : (
        pageNumbers(page, pageCount).map(numbered)
      )}
      {step(t('list.nextPage'), 'chevron-right', canGoOn && page + 1)}
    </div>
  );
}
