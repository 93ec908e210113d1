import { useCallback, useMemo, useSyncExternalStore } from 'react';

/** A canvas cannot read CSS variables, so it is handed their values. */
export interface Palette {
  font: string;
  text: string;
  muted: string;
  grid: string;
  surface: string;
  series: string[];
}

const VARIABLES = [
  ...['font', 'text', 'text-muted', 'border', 'surface-raised'],
  ...['accent-text', 'series-2', 'series-3', 'series-4', 'series-5', 'series-6'],
];
const SEPARATOR = '|';

/** The colours in force at an element. They follow night mode and the theme colour. */
export function usePalette(element: Element | null): Palette | undefined {
  const subscribe = useCallback(
    (listener: () => void) => {
      const observer = new MutationObserver(listener);
      const root = element?.closest('.rattan');
      if (root) observer.observe(root, { attributes: true });
      return () => observer.disconnect();
    },
    [element],
  );
  // As text, an unchanged palette compares equal.
  const values = useSyncExternalStore(subscribe, () => {
    const style = element && getComputedStyle(element);
    return style && VARIABLES.map((name) => style.getPropertyValue(`--rt-${name}`)).join(SEPARATOR);
  });

  return useMemo(() => {
    if (values === null) return undefined;
    const [font = '', text = '', muted = '', grid = '', surface = '', ...series] = values
      .replace(/\s+/g, ' ')
      .split(SEPARATOR);
    return { font, text, muted, grid, surface, series };
  }, [values]);
}
