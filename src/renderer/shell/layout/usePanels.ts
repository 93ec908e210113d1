import { useEffect, useState } from 'react';
import { useShell } from '../Shell.ts';

type PanelName = 'menu' | 'search' | 'settings';

interface Panels {
  panel: PanelName | undefined;
  show: (panel: PanelName) => void;
  close: () => void;
}

/** Which of the layout's panels is open. Ctrl or Cmd with K opens the search. */
export function usePanels(): Panels {
  const { router } = useShell();
  const [panel, show] = useState<PanelName>();
  useEffect(() => router.subscribe(() => show(undefined)), [router]);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
      // An editor that uses these keys itself has had its turn.
      if (!isCommand || event.defaultPrevented || event.isComposing) return;
      if (event.key.toLowerCase() !== 'k') return;
      event.preventDefault();
      show((open) => (open === 'search' ? undefined : 'search'));
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  return { panel, show, close: () => show(undefined) };
}
