import { useQuery } from '@tanstack/react-query';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { NodeSearch } from '../../contract/page/diagram.ts';
import { Let } from '../page/ScopeContext.tsx';
import { useAfterPause } from '../runtime/useAfterPause.ts';
import { describeError } from '../ui/describeError.ts';
import { Icon } from '../ui/Icon.tsx';
import { isComposing } from '../ui/isComposing.ts';
import '../widgets/control.css';
import { NodeItems } from './NodeItems.tsx';
import { useRowsQuery } from './useRowsQuery.ts';

const MOST_SHOWN = 8;

interface Props {
  search: NodeSearch;
  onChoose: (row: unknown) => void;
}

/** Finds nodes as the viewer types. */
export function NodeSearchBox({ search, onChoose }: Props): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const [typed, setTyped] = useState('');
  const [asked, setAsked] = useState('');
  const [active, setActive] = useState(0);
  const text = typed.trim();
  useAfterPause(text, setAsked);

  const queryOf = useRowsQuery(search.call);
  const query = useQuery({
    ...queryOf({ [search.input]: asked }, { page: 1, pageSize: MOST_SHOWN }),
    enabled: asked !== '',
  });
  const { data, error } = text !== '' && asked === text ? query : { data: undefined, error: null };
  const rows = data?.rows.slice(0, MOST_SHOWN) ?? [];

  function status(): string {
    if (text === '') return '';
    if (error) return describeError(error, t);
    if (!data) return t('ui.loading');
    if (rows.length === 0) return t('diagram.nothingFound');
    return data.next ? t('diagram.keepTyping') : '';
  }

  function choose(row: unknown): void {
    setTyped('');
    onChoose(row);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event) || text === '') return;
    const step = { ArrowDown: 1, ArrowUp: rows.length - 1 }[event.key];
    if (event.key === 'Escape') setTyped('');
    else if (event.key === 'Enter' && active < rows.length) choose(rows[active]);
    else if (event.key === 'Enter') setAsked(text);
    else if (step !== undefined && rows.length > 0) setActive((active + step) % rows.length);
    else return;
    event.preventDefault();
  }

  return (
    <div className="rt-diagram-search">
      <Icon name="search" />
      <input
        className="rt-input"
        role="combobox"
        aria-label={t(search.label)}
        aria-controls={id}
        aria-expanded={rows.length > 0}
        aria-activedescendant={active < rows.length ? `${id}-${active}` : undefined}
        aria-autocomplete="list"
        autoComplete="off"
        enterKeyHint="search"
        placeholder={t(search.label)}
        value={typed}
        onKeyDown={onKeyDown}
        onChange={({ target }) => {
          setTyped(target.value);
          setActive(0);
        }}
      />
      {/* Pressing a match must not take the focus, which would hide it before the click. */}
      <div
        className="rt-diagram-matches"
        data-open={text !== '' || undefined}
        onMouseDown={(event) => event.preventDefault()}
      >
        <ul id={id} role="listbox" aria-label={t(search.label)} hidden={rows.length === 0}>
          {rows.map((row, at) => (
            <li
              key={at}
              id={`${id}-${at}`}
              role="option"
              aria-selected={at === active}
              onClick={() => choose(row)}
            >
              <Let name="row" value={row}>
                <NodeItems items={search.items} card="title" />
                <NodeItems items={search.items} card="subtitle" />
              </Let>
            </li>
          ))}
        </ul>
        <p role="status">{status()}</p>
      </div>
    </div>
  );
}
