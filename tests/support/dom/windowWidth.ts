const changes = new EventTarget();

/** Makes the window as wide as a phone or a PC, as far as `matchMedia` can tell. */
export function setWindowWidth(width: number): void {
  window.innerWidth = width;
  changes.dispatchEvent(new Event('change'));
}

/** Understands the queries that the renderer uses: `(width < 640px)` and the like. */
export function matchMedia(media: string): MediaQueryList {
  const [, below, orEqual, limit] = /width (?:(<)|>)(=)? (\d+)px/.exec(media) ?? [];
  return {
    media,
    get matches() {
      if (limit === undefined) return false;
      const gap = window.innerWidth - Number(limit);
      return gap === 0 ? Boolean(orEqual) : gap < 0 === Boolean(below);
    },
    addEventListener: changes.addEventListener.bind(changes),
    removeEventListener: changes.removeEventListener.bind(changes),
  } as MediaQueryList;
}
