/** Calls back once, as soon as the open page has finished loading. Gives a function that cancels. */
export function whenPageSettles(act: () => void): () => void {
  const observer = new MutationObserver(check);
  function check(): void {
    if (!document.querySelector('[data-page-state]:not([data-page-state=loading])')) return;
    observer.disconnect();
    act();
  }
  observer.observe(document.body, { subtree: true, attributeFilter: ['data-page-state'] });
  check();
  return () => observer.disconnect();
}
