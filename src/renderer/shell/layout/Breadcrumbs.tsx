import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTitleOf } from '../menu/useTitleOf.ts';
import { isChoosable } from '../menu/visibleItems.ts';
import { RouteLink } from '../routing/RouteLink.tsx';
import { isRouted } from '../routing/routes.ts';
import { useDesk } from '../tabs/Desk.ts';

export function Breadcrumbs(): ReactNode {
  const { t } = useTranslation();
  const { route, addressOf } = useDesk();
  const titleOf = useTitleOf();
  return (
    <nav className="rt-crumbs" aria-label={t('shell.breadcrumbs')}>
      <ol>
        {route?.parents.map((item, level) => (
          <li key={level}>
            {isRouted(item) && isChoosable(item) ? (
              <RouteLink to={addressOf(item.path)}>{titleOf(item)}</RouteLink>
            ) : (
              titleOf(item)
            )}
          </li>
        ))}
        <li aria-current="page">{titleOf(route?.item)}</li>
      </ol>
    </nav>
  );
}
