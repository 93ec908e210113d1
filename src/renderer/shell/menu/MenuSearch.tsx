import { useEffect, useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MenuItem } from '../../../contract/page/menu.ts';
import { Icon } from '../../ui/Icon.tsx';
import { isComposing } from '../../ui/isComposing.ts';
import { Panel } from '../layout/Panel.tsx';
import { useShell } from '../Shell.ts';
import { useDesk } from '../tabs/Desk.ts';
import './search.css';
import { searchMenu } from './searchMenu.ts';
import { useTitleOf } from './useTitleOf.ts';
import { choicesOf } from './visibleItems.ts';

export function MenuSearch({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { router } = useShell();
  const { menu, addressOf } = useDesk();
  const titleOf = useTitleOf();
  const id = useId();
  const [{ text, active }, setSearch] = useState({ text: '', active: 0 });
  const found = searchMenu(choicesOf(menu), text, titleOf);
  const activeId = `${id}-${active}`;

  useEffect(() => {
    document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId, text]);

  function choose(item: MenuItem): void {
    onClose();
    if (item.meta.type === 'link') open(item.path, '_blank', 'noopener,noreferrer');
    else router.go(addressOf(item.path));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const chosen = found[active];
    if (isComposing(event) || !chosen) return;
    const step = { ArrowDown: 1, ArrowUp: found.length - 1 }[event.key];
    if (step !== undefined) setSearch({ text, active: (active + step) % found.length });
    else if (event.key === 'Enter') choose(chosen.item);
    else return;
    event.preventDefault();
  }

  return (
    <Panel kind="search" title={t('shell.search')} onDismiss={onClose}>
      <input
        className="rt-menu-search"
        role="combobox"
        aria-label={t('shell.search')}
        aria-controls={id}
        aria-expanded={found.length > 0}
        aria-activedescendant={found.length > 0 ? activeId : undefined}
        aria-autocomplete="list"
        autoComplete="off"
        enterKeyHint="go"
        data-first-focus
        placeholder={t('shell.searchHint')}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget, nativeEvent }) => {
          if (!nativeEvent.isComposing) setSearch({ text: currentTarget.value, active: 0 });
        }}
        onCompositionEnd={({ currentTarget }) =>
          setSearch({ text: currentTarget.value, active: 0 })
        }
      />
      <ul
        id={id}
        className="rt-menu-results"
        role="listbox"
        aria-label={t('shell.menu')}
        hidden={found.length === 0}
      >
        {found.map(({ item, parents }, index) => (
          <li
            key={`${index} ${item.path}`}
            id={`${id}-${index}`}
            className="rt-menu-item"
            role="option"
            aria-selected={index === active}
            onClick={() => choose(item)}
          >
            <Icon name={item.meta.icon ?? parents.at(-1)?.meta.icon ?? 'file'} />
            <span>{titleOf(item)}</span>
            <small>{parents.map(titleOf).join(' / ')}</small>
          </li>
        ))}
      </ul>
      <p role="status" className="rt-menu-nothing">
        {found.length === 0 && t('shell.nothingFound')}
      </p>
    </Panel>
  );
}
