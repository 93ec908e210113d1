import { createContext } from 'react';
import type { MenuItem } from '../../../contract/page/menu.ts';
import { useProvided } from '../../runtime/useProvided.ts';
import type { Route } from '../routing/routes.ts';
import type { Tab } from './tabState.ts';

export interface RoutedTab extends Tab {
  /** Undefined for the 404 page. */
  route: Route | undefined;
  isPinned: boolean;
  isOpen: boolean;
}

/** The signed-in user's menu and tabs, and what can be done with them. */
export interface Desk {
  menu: MenuItem[];
  /** The pinned ones come first. */
  tabs: RoutedTab[];
  /** The open tab's route. */
  route: Route | undefined;
  /** Where choosing a route leads: to the address that its tab has, if it has one. */
  addressOf: (path: string) => string;
  /** These two ask first if changes would be lost. */
  close: (paths: string[]) => Promise<void>;
  restart: () => Promise<void>;
  updateQuery: (path: string, changes: Record<string, string | undefined>) => void;
  /** Whether a tab's page would stay alive through a visit to an address. */
  survives: (path: string, to: string) => boolean;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  return useProvided(DeskContext, 'the workspace');
}
