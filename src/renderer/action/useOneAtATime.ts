import { useCallback, useRef, type MouseEvent } from 'react';

/**
 * Gives a function that starts a task on a click, unless the last is still running. The second
 * click of a double click never starts one, as a quick server can answer between the two.
 */
export function useOneAtATime(): (task: () => Promise<unknown>, click?: MouseEvent) => void {
  const isRunning = useRef(false);
  return useCallback((task, click) => {
    if (isRunning.current || (click && click.detail > 1)) return;
    isRunning.current = true;
    void task().finally(() => (isRunning.current = false));
  }, []);
}
