import { useCallback, useRef } from 'react';

/** Gives a function that starts a task, unless the last is still running, as on a double click. */
export function useOneAtATime(): (task: () => Promise<unknown>) => void {
  const isRunning = useRef(false);
  return useCallback((task) => {
    if (isRunning.current) return;
    isRunning.current = true;
    void task().finally(() => (isRunning.current = false));
  }, []);
}
