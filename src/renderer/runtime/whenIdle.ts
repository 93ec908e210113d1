/** Acts once some milliseconds have passed and the browser is idle. Gives a function that cancels. */
export function whenIdle(act: () => void, delay: number): () => void {
  // Safari has no idle callback, so there the delay stands in for it.
  const timer = setTimeout(
    () => (typeof requestIdleCallback === 'function' ? requestIdleCallback(act) : act()),
    delay,
  );
  return () => clearTimeout(timer);
}
