import { isList, readOwn } from '../../../contract/json.ts';
import type { Column } from '../../../contract/page/display.ts';

export const DENSITIES = ['large', 'default', 'small'] as const;
export const WIDTHS = { least: 48, most: 960 };

export interface ColumnSetting {
  name: string;
  isShown: boolean;
  /** In pixels. Without it, the column is as wide as its content. */
  width?: number;
  pin?: Column['pin'];
}

/** How a person has arranged a table. */
export interface Layout {
  density: (typeof DENSITIES)[number];
  /** Every column, in her order. */
  columns: ColumnSetting[];
}

export function clampWidth(width: number): number {
  return Math.round(Math.min(WIDTHS.most, Math.max(WIDTHS.least, width)));
}

/**
 * Fits saved settings to the columns that a list has now. The page may have changed since they
 * were saved, and storage may hold anything, so only what still makes sense is kept.
 */
export function layoutOf(columns: readonly Column[], saved?: unknown): Layout {
  const density = DENSITIES.find((one) => one === readOwn(saved, 'density')) ?? 'default';
  const stored = readOwn(saved, 'columns');
  const remaining = new Map(columns.map((column) => [column.name, column]));

  const kept = (isList(stored) ? stored : []).flatMap((setting): ColumnSetting[] => {
    const [name, width, pin] = ['name', 'width', 'pin'].map((key) => readOwn(setting, key));
    if (typeof name !== 'string' || !remaining.delete(name)) return [];
    return [
      {
        name,
        isShown: readOwn(setting, 'isShown') !== false,
        width: typeof width === 'number' ? clampWidth(width) : undefined,
        pin: pin === 'start' || pin === 'end' ? pin : undefined,
      },
    ];
  });
  const added = [...remaining.values()].map(({ name, optional, width, pin }) => ({
    name,
    isShown: !optional,
    width,
    pin,
  }));

  const all = [...kept, ...added];
  if (all.some(({ isShown }) => isShown)) return { density, columns: all };
  return { density, columns: all.map((setting) => ({ ...setting, isShown: true })) };
}

export function withSetting(layout: Layout, name: string, change: Partial<ColumnSetting>): Layout {
  const columns = layout.columns.map((one) => (one.name === name ? { ...one, ...change } : one));
  return { ...layout, columns };
}

export function withColumnMoved(layout: Layout, name: string, to: number): Layout {
  const moved = layout.columns.filter((one) => one.name === name);
  const columns = layout.columns.filter((one) => one.name !== name);
  columns.splice(Math.max(0, to), 0, ...moved);
  return { ...layout, columns };
}
