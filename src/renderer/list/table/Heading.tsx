import { useRef, type PointerEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '../../../contract/page/display.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { List } from '../useList.ts';
import type { Place, Resize } from './useCellPlaces.ts';

interface Props {
  list: List;
  column: Column;
  place: Place;
  resize: Resize;
}

const ICONS = { ascending: 'arrow-up', descending: 'arrow-down', none: 'sort-alt' };

/** A column's heading: a click sorts by it, and its edge can be dragged. */
export function Heading({ list, column, place, resize }: Props): ReactNode {
  const { t } = useTranslation();
  const { sortKey: key, name, label } = column;
  const { sort } = list.state;
  const direction = sort?.descending ? 'descending' : 'ascending';
  const way = sort && sort.key === key ? direction : undefined;

  return (
    <th scope="col" aria-sort={way} {...place}>
      {key !== undefined && list.canSortBy(key) ? (
        <button
          type="button"
          className="rt-sort"
          onClick={() => list.dispatch({ type: 'cycleSort', key })}
        >
          {t(label)}
          <Icon name={ICONS[way ?? 'none']} />
        </button>
      ) : (
        t(label)
      )}
      <Grip onDrag={(width, isDone) => resize(name, width, isDone)} />
    </th>
  );
}

/** For the mouse only. The keyboard sets a width in the column settings. */
function Grip({ onDrag }: { onDrag: (width: number, isDone: boolean) => void }): ReactNode {
  const grabbed = useRef<{ x: number; width: number }>(undefined);

  function grab(event: PointerEvent): void {
    const { currentTarget, pointerId, clientX } = event;
    grabbed.current = { x: clientX, width: currentTarget.parentElement?.offsetWidth ?? 0 };
    currentTarget.setPointerCapture(pointerId);
    event.preventDefault();
  }
  function drag({ clientX }: PointerEvent, isDone: boolean): void {
    const from = grabbed.current;
    if (isDone) grabbed.current = undefined;
    if (from) onDrag(from.width + clientX - from.x, isDone);
  }

  return (
    <span
      className="rt-grip"
      aria-hidden="true"
      onPointerDown={grab}
      onPointerMove={(event) => drag(event, false)}
      onLostPointerCapture={(event) => drag(event, true)}
    />
  );
}
