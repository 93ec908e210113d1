import { useMemo, useState } from 'react';
import type { Column } from '../../../contract/page/display.ts';
import { usePageId } from '../../page/PageIdContext.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { layoutOf, type Layout } from './layout.ts';

export interface LayoutControl {
  layout: Layout;
  /**
   * Applies a layout, or with none the page's own, and says whether it could be kept for the
   * session too.
   */
  save: (layout: Layout | undefined) => boolean;
}

/** A table's density and column settings, which last as long as the browser's tab. */
export function useLayout(blockId: string, columns: readonly Column[]): LayoutControl {
  // The runtime's storage hides a refusal, and here she must be told of one.
  const key = useRuntime().storage.session.keyOf(`columns.${usePageId()}.${blockId}`);
  const [saved, setSaved] = useState(() => recall(key));
  const layout = useMemo(() => layoutOf(columns, saved), [columns, saved]);

  function save(changed: Layout | undefined): boolean {
    setSaved(changed);
    try {
      if (changed) sessionStorage.setItem(key, JSON.stringify(changed));
      else sessionStorage.removeItem(key);
      return true;
    } catch {
      return false;
    }
  }
  return { layout, save };
}

function recall(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null');
  } catch {
    return undefined;
  }
}
