import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/Button.tsx';
import { Dropdown } from '../layout/Dropdown.tsx';
import { useTitleOf } from '../menu/useTitleOf.ts';
import { RouteLink } from '../routing/RouteLink.tsx';
import { useDesk, type RoutedTab } from './Desk.ts';
import './tabs.css';

export function TabBar(): ReactNode {
  const { t } = useTranslation();
  const { tabs, close, restart } = useDesk();
  const closable = tabs.filter(({ isPinned }) => !isPinned);
  const closer = (which: RoutedTab[], label: string, icon: string): ReactNode => (
    <Button
      look="quiet"
      icon={icon}
      label={label}
      disabled={which.length === 0}
      onClick={() => void close(which.map(({ path }) => path))}
    />
  );

  return (
    <nav className="rt-tabbar" aria-label={t('shell.tabs')}>
      <ul>
        {tabs.map((tab) => (
          <TabLabel key={tab.path} tab={tab} />
        ))}
      </ul>
      <Dropdown label={t('shell.tabActions')} icon="ellipsis-h">
        <Button
          look="quiet"
          icon="refresh"
          label={t('shell.reloadTab')}
          onClick={() => void restart()}
        />
        {closer(
          closable.filter(({ isOpen }) => !isOpen),
          t('shell.closeOthers'),
          'clone',
        )}
        {closer(closable, t('shell.closeAll'), 'times')}
      </Dropdown>
    </nav>
  );
}

function TabLabel({ tab }: { tab: RoutedTab }): ReactNode {
  const { t } = useTranslation();
  const { close } = useDesk();
  const title = useTitleOf()(tab.route?.item);
  const element = useRef<HTMLLIElement>(null);
  const { isOpen } = tab;

  // `scrollIntoView` would move the page as well as the strip.
  useEffect(() => {
    const label = element.current;
    const strip = label?.parentElement;
    if (!isOpen || !label || !strip) return;
    // A pinned first tab stays in view, over the start of the strip.
    const covered = strip.querySelector(':scope > [data-pinned]:first-child')?.clientWidth ?? 0;
    const least = label.offsetLeft + label.offsetWidth - strip.clientWidth;
    strip.scrollLeft = Math.min(Math.max(strip.scrollLeft, least), label.offsetLeft - covered);
  }, [isOpen]);

  return (
    <li ref={element} className="rt-tabbar-tab" data-pinned={tab.isPinned || undefined}>
      <RouteLink to={tab.address} aria-current={isOpen ? 'page' : undefined}>
        {title}
      </RouteLink>
      {!tab.isPinned && (
        <Button
          look="quiet"
          icon="times"
          label={t('shell.closeTab', { title })}
          iconOnly
          inline
          onClick={() => void close([tab.path])}
        />
      )}
    </li>
  );
}
