import { useLayoutEffect, useRef, useState, type CSSProperties, type RefObject } from 'react';
import type { Column } from '../../../contract/page/display.ts';
import { cssVariables } from '../../display/cssVariables.ts';
import { isFigure } from '../columns/isFigure.ts';
import { clampWidth, withSetting } from '../columns/layout.ts';
import type { List } from '../useList.ts';
import { pinOffsets } from './pinOffsets.ts';

/** The attributes that every cell of one column has. */
export interface Place {
  style: CSSProperties;
  'data-kind': 'select' | 'actions' | 'figure' | 'text';
  'data-sized'?: boolean;
  'data-pin'?: Column['pin'];
  /** The pinned column next to those that scroll. */
  'data-edge'?: boolean;
}

export interface Places {
  select?: Place;
  columns: { column: Column; place: Place }[];
  actions?: Place;
}

export type Resize = (name: string, width: number, isDone: boolean) => void;

interface CellPlaces {
  places: Places;
  /** For the box that the table scrolls in. */
  boxRef: RefObject<HTMLDivElement | null>;
  isOverflowing: boolean;
  resize: Resize;
}

/** Works out how wide a table's columns are, and where the pinned ones stick. */
export function useCellPlaces({ block, grid, selection, layout, save }: List): CellPlaces {
  const [dragged, setDragged] = useState<{ name: string; width: number }>();
  const hasSelect = selection.mode !== undefined;
  const hasActions = block.rowActions.length > 0 || block.open !== undefined;
  const pins: Column['pin'][] = [
    ...(hasSelect ? ['start' as const] : []),
    ...grid.columns.map(({ pin }) => pin),
    ...(hasActions ? ['end' as const] : []),
  ];
  const boxRef = useRef<HTMLDivElement>(null);
  const names = grid.columns.map(({ name }) => name).join();
  const measured = useWidths(boxRef, names, pins.some(Boolean));
  const offsets = pinOffsets(pins, measured.widths, measured.boxWidth);

  function placeAt(index: number, kind: Place['data-kind'], width?: number): Place {
    const pixels = (value: number | undefined): string | undefined =>
      value === undefined ? undefined : `${value}px`;
    const pin = offsets[index] === undefined ? undefined : pins[index];
    return {
      style: cssVariables({ '--rt-width': pixels(width), '--rt-offset': pixels(offsets[index]) }),
      'data-kind': kind,
      'data-sized': width !== undefined || undefined,
      'data-pin': pin,
      'data-edge': (pin && pins[index + (pin === 'start' ? 1 : -1)] !== pin) || undefined,
    };
  }

  const columns = grid.columns.map((column, index) => {
    const width = dragged?.name === column.name ? dragged.width : column.width;
    const kind = isFigure(column) ? 'figure' : 'text';
    return { column, place: placeAt(index + Number(hasSelect), kind, width) };
  });
  return {
    places: {
      select: hasSelect ? placeAt(0, 'select') : undefined,
      columns,
      actions: hasActions ? placeAt(pins.length - 1, 'actions') : undefined,
    },
    boxRef,
    isOverflowing: overflows(measured),
    resize(name, wanted, isDone) {
      setDragged(isDone ? undefined : { name, width: clampWidth(wanted) });
      if (isDone && dragged) save(withSetting(layout, name, { width: dragged.width }));
    },
  };
}

interface Measured {
  widths: number[];
  boxWidth: number;
}

const UNMEASURED: Measured = { widths: [0], boxWidth: 0 };

function overflows({ widths, boxWidth }: Measured): boolean {
  return widths.reduce((sum, width) => sum + width, 0) > boxWidth + 1;
}

/** Columns are as wide as their content, so their widths can only be measured. */
function useWidths(
  boxRef: RefObject<HTMLElement | null>,
  columnNames: string,
  hasPins: boolean,
): Measured {
  const [measured, setMeasured] = useState(UNMEASURED);
  useLayoutEffect(() => {
    const box = boxRef.current;
    if (!box) return undefined;
    const headings = [...box.querySelectorAll('thead th')];
    const observer = new ResizeObserver(() => {
      const widths = headings.map((heading) => heading.getBoundingClientRect().width);
      const next = { widths, boxWidth: box.clientWidth };
      // Widths that change nothing are not worth drawing every row again.
      setMeasured(hasPins || overflows(next) ? next : UNMEASURED);
    });
    for (const element of [box, ...headings]) observer.observe(element);
    return () => observer.disconnect();
  }, [boxRef, columnNames, hasPins]);
  return measured;
}
