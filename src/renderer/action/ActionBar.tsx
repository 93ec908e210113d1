import type { ReactNode } from 'react';
import type { Action } from '../../contract/page/action.ts';
import { useIsShown } from '../page/useIsShown.ts';
import { ActionButton } from './ActionButton.tsx';

interface Props {
  actions: Action[];
  /** Draws them small and without borders, as in a table's row. */
  inline?: boolean;
  /** Runs before an action's steps, and stops them by giving false. */
  before?: (action: Action) => boolean | Promise<boolean>;
}

/** The buttons of those actions that are for this viewer, now. With none it draws nothing. */
export function ActionBar({ actions, ...shared }: Props): ReactNode {
  const isShown = useIsShown();
  if (!actions.some((action) => isShown(action))) return null;
  return (
    <div className="rt-buttons">
      {actions.map(
        (action, index) =>
          isShown(action) && <ActionButton key={index} action={action} {...shared} />,
      )}
    </div>
  );
}
