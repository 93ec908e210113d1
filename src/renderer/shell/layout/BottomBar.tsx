import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MenuItem } from '../../../contract/page/menu.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useBellItems } from '../badges/Bell.tsx';
import { useBadge } from '../badges/useBadge.tsx';
import { ItemLink } from '../menu/ItemLink.tsx';
import { choicesOf } from '../menu/visibleItems.ts';
import { useDesk } from '../tabs/Desk.ts';

const PLACES = 4;

/** The items marked for the phone's bar, or the menu's first ones if none is. */
export function barItems(menu: readonly MenuItem[]): MenuItem[] {
  const items = choicesOf(menu).map(({ item }) => item);
  const marked = items.filter(({ meta }) => meta.bar);
  return (marked.length > 0 ? marked : items).slice(0, PLACES);
}

export function BottomBar({ items, onMore }: { items: MenuItem[]; onMore: () => void }): ReactNode {
  const { t } = useTranslation();
  const inSight = [...items, ...useBellItems()].map(({ path }) => path);
  const others = choicesOf(useDesk().menu).flatMap(({ item }) =>
    inSight.includes(item.path) ? [] : item,
  );
  const { mark, description } = useBadge(others);
  return (
    <nav className="rt-bottom-bar" aria-label={t('shell.shortcuts')}>
      {items.map((item) => (
        <ItemLink key={item.path} item={item} icon="file" />
      ))}
      <button
        type="button"
        className="rt-menu-item"
        aria-haspopup="dialog"
        aria-description={description}
        onClick={onMore}
      >
        <Icon name="th-large" />
        <span>{t('shell.more')}</span>
        {mark}
      </button>
    </nav>
  );
}
