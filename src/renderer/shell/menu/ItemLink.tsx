import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MenuItem } from '../../../contract/page/menu.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useBadge } from '../badges/useBadge.tsx';
import { RouteLink } from '../routing/RouteLink.tsx';
import { useDesk } from '../tabs/Desk.ts';
import { useTitleOf } from './useTitleOf.ts';

interface Props {
  item: MenuItem;
  /** Drawn if the item has no icon of its own. */
  icon?: string | undefined;
  onFollow?: (() => void) | undefined;
}

/** A menu item as a link. If its tab is open, it leads there, with the filters that she left. */
export function ItemLink({ item, icon: otherIcon, onFollow }: Props): ReactNode {
  const { t } = useTranslation();
  const { addressOf, route } = useDesk();
  const icon = item.meta.icon ?? otherIcon;
  const title = useTitleOf()(item);
  const { mark, description } = useBadge([item]);
  const content = (
    <>
      {icon !== undefined && <Icon name={icon} />}
      <span>{title}</span>
    </>
  );

  if (item.meta.type === 'link') {
    return (
      <a className="rt-menu-item" href={item.path} target="_blank" rel="noopener noreferrer">
        {content}
        <Icon name="external-link" />
        <small className="rt-unseen">{t('shell.newWindow')}</small>
      </a>
    );
  }
  const isAbove = route?.item.meta.hidden && route.parents.at(-1)?.path === item.path;
  return (
    <RouteLink
      className="rt-menu-item"
      to={addressOf(item.path)}
      aria-current={route?.path === item.path ? 'page' : isAbove || undefined}
      aria-description={description}
      onFollow={onFollow}
    >
      {content}
      {mark}
    </RouteLink>
  );
}
