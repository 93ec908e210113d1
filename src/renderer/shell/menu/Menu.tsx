import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MenuItem } from '../../../contract/page/menu.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useBadge } from '../badges/useBadge.tsx';
import { useDesk } from '../tabs/Desk.ts';
import { ItemLink } from './ItemLink.tsx';
import './menu.css';
import { useTitleOf } from './useTitleOf.ts';
import { choicesOf, isChoosable, visibleItems } from './visibleItems.ts';

/** A menu of up to this many entries is quick to scan, so its groups all start open. */
const SHORT_MENU = 24;

interface Shared {
  startsOpen: boolean;
  onFollow?: (() => void) | undefined;
}

export function Menu({ onFollow }: Pick<Shared, 'onFollow'>): ReactNode {
  const { t } = useTranslation();
  const { menu, route } = useDesk();
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    element.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [route?.path]);

  const startsOpen = choicesOf(menu).length <= SHORT_MENU;
  return (
    <nav ref={element} className="rt-menu" aria-label={t('shell.menu')}>
      <Items items={visibleItems(menu)} startsOpen={startsOpen} onFollow={onFollow} />
    </nav>
  );
}

function Items({ items, ...shared }: Shared & { items: MenuItem[] }): ReactNode {
  return (
    <ul>
      {items.map((item, index) => (
        <li key={`${index} ${item.name}`}>
          {item.children?.length ? (
            <Group group={item} {...shared} />
          ) : (
            <ItemLink item={item} onFollow={shared.onFollow} />
          )}
        </li>
      ))}
    </ul>
  );
}

function Group({ group, ...shared }: Shared & { group: MenuItem }): ReactNode {
  const titleOf = useTitleOf();
  const { route } = useDesk();
  const holdsRoute =
    !!route && [...route.parents, route.item].some((one) => one.meta === group.meta);
  const [state, setState] = useState({ holdsRoute, isOpen: holdsRoute || shared.startsOpen });
  // Arriving at one of its pages opens a group. Leaving does not close it under her pointer.
  if (state.holdsRoute !== holdsRoute) setState({ holdsRoute, isOpen: state.isOpen || holdsRoute });

  const { isOpen } = state;
  const { mark, description } = useBadge(isOpen ? [] : choicesOf([group]).map(({ item }) => item));
  const ownPage = isChoosable(group) ? [{ ...group, children: [] }] : [];
  return (
    <>
      <button
        type="button"
        className="rt-menu-item"
        aria-expanded={isOpen}
        aria-description={description}
        onClick={() => setState({ holdsRoute, isOpen: !isOpen })}
      >
        <Icon name={group.meta.icon ?? 'folder'} />
        <span>{titleOf(group)}</span>
        {mark}
        <Icon name={isOpen ? 'angle-down' : 'angle-right'} />
      </button>
      {isOpen && <Items items={[...ownPage, ...(group.children ?? [])]} {...shared} />}
    </>
  );
}
