import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from '../../runtime/createStore.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { Button } from '../../ui/Button.tsx';
import { useIsPhone } from '../../ui/useIsPhone.ts';
import type { Person } from '../access/describeUser.ts';
import { SessionExpired } from '../access/SessionExpired.tsx';
import { Menu } from '../menu/Menu.tsx';
import { MenuSearch } from '../menu/MenuSearch.tsx';
import { useTitleOf } from '../menu/useTitleOf.ts';
import { Settings } from '../settings/Settings.tsx';
import { useDesk } from '../tabs/Desk.ts';
import { TabBar } from '../tabs/TabBar.tsx';
import { barItems, BottomBar } from './BottomBar.tsx';
import { Brand } from './Brand.tsx';
import './layout.css';
import { Panel } from './Panel.tsx';
import { TopBar } from './TopBar.tsx';
import { useDocumentTitle } from './useDocumentTitle.ts';
import { usePanels } from './usePanels.ts';
import { UserMenu } from './UserMenu.tsx';
import { useMedia } from '../../runtime/useMedia.ts';

const PC = '(width > 1024px)';

/** One tree serves every width, so turning a phone or resizing a window loses nothing in a page. */
export function Layout({ person, children }: { person: Person; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { site, session } = useRuntime();
  const { menu, route, tabs } = useDesk();
  const [isPhone, isPc] = [useIsPhone(), useMedia(PC)];
  const [isFolded, setFolded] = useState(false);
  const { panel, show, close } = usePanels();
  const main = useRef<HTMLElement>(null);
  const hasSidebar = isPc && !isFolded;
  const isExpired = useStore(session.expired);
  useDocumentTitle(useTitleOf()(route?.item));

  // What had the focus may have gone into the background with its page.
  const run = tabs.find(({ isOpen }) => isOpen)?.run;
  useEffect(() => {
    const focused = document.activeElement;
    const isLost = focused === document.body || focused?.closest('[hidden]');
    if (isLost && (run ?? 0) > 1) main.current?.focus({ preventScroll: true });
  }, [run]);

  return (
    <div className="rt-shell">
      <Button className="rt-skip" label={t('shell.skip')} onClick={() => main.current?.focus()} />
      {hasSidebar && (
        <aside className="rt-sidebar">
          <Brand />
          <Menu />
        </aside>
      )}
      <div className="rt-shell-body">
        <header className="rt-header">
          <TopBar
            isMenuShown={hasSidebar || panel === 'menu'}
            onMenu={() => (isPc ? setFolded(!isFolded) : show('menu'))}
            onSearch={() => show('search')}
          >
            <UserMenu person={person} onSettings={() => show('settings')} />
          </TopBar>
          {!isPhone && <TabBar />}
        </header>
        <main ref={main} className="rt-main" tabIndex={-1}>
          {isExpired && <SessionExpired />}
          {children}
        </main>
        {isPhone && <BottomBar items={barItems(menu)} onMore={() => show('menu')} />}
      </div>
      {panel === 'menu' && (
        <Panel kind="menu" title={t(site.title)} onDismiss={close}>
          <Menu onFollow={close} />
        </Panel>
      )}
      {panel === 'search' && <MenuSearch onClose={close} />}
      {panel === 'settings' && <Settings onClose={close} />}
    </div>
  );
}
