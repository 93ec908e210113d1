import { QueryClientProvider } from '@tanstack/react-query';
import { useMemo, useState, type ReactNode } from 'react';
import { PortalContext } from '../../overlay/PortalContext.ts';
import { RoutePage } from '../pages/RoutePage.tsx';
import { useDesk, type RoutedTab } from './Desk.ts';
import { useScrollMemory } from './useScrollMemory.ts';
import { useTabQueries } from './useTabQueries.ts';

/**
 * The pages that are alive. Those in the background are only hidden: React's `Activity` would
 * clean up their effects, which stops an upload and forgets that a form has changes.
 */
export function TabPanes({ isSettled }: { isSettled: boolean }): ReactNode {
  const { tabs } = useDesk();
  const alive = tabs.filter(({ run }) => run !== undefined);
  const open = alive.find(({ isOpen }) => isOpen);
  useScrollMemory(open);
  return alive.map((tab) => <Pane key={tab.run} tab={tab} isSettled={isSettled} />);
}

function Pane({ tab, isSettled }: { tab: RoutedTab; isSettled: boolean }): ReactNode {
  const { path, route, address, isOpen } = tab;
  const { updateQuery, survives } = useDesk();
  // A page's dialogs are drawn inside its pane, so that they go into the background with it.
  const [portal, setPortal] = useState<HTMLElement | null>(null);
  return (
    <div hidden={!isOpen}>
      <QueryClientProvider client={useTabQueries(isOpen)}>
        <PortalContext value={portal}>
          <RoutePage
            route={route}
            address={address}
            isOpen={isOpen}
            isSettled={isSettled}
            updateQuery={useMemo(() => updateQuery.bind(null, path), [updateQuery, path])}
            survives={(to) => survives(path, to)}
          />
        </PortalContext>
      </QueryClientProvider>
      <div ref={setPortal} />
    </div>
  );
}
