import { useId, type ReactNode } from 'react';
import { ActionBar } from '../../action/ActionBar.tsx';
import { cssVariables } from '../../display/cssVariables.ts';
import { CellValue } from '../CellValue.tsx';
import { FoldButton, OpenButton } from '../RowButtons.tsx';
import { SelectBox } from '../SelectBox.tsx';
import type { Line } from '../useGrid.ts';
import type { List } from '../useList.ts';
import { isRowClick, type OpenRow } from '../useOpenRow.ts';
import type { Places } from './useCellPlaces.ts';

interface Props {
  list: List;
  line: Line;
  places: Places;
  open: OpenRow | undefined;
}

export function TableRow({ list, line, places, open }: Props): ReactNode {
  const { block, selection, grid } = list;
  const nameId = useId();
  const isTree = grid.isAllExpanded !== undefined;
  const naming = grid.columns.find(({ format }) => format !== 'image') ?? grid.columns[0];

  return (
    <tr
      data-selected={selection.has(line) || undefined}
      data-opens={open && ''}
      onClick={open && ((event) => isRowClick(event) && open(line.row, event))}
    >
      {places.select && (
        <td {...places.select}>
          <SelectBox selection={selection} line={line} describedBy={nameId} />
        </td>
      )}
      {places.columns.map(({ column, place }, index) => {
        const value = (
          <div className="rt-cell" id={column === naming ? nameId : undefined}>
            <CellValue column={column} within={{ line, edits: list.edits }} />
          </div>
        );
        return (
          <td key={column.name} {...place}>
            {isTree && index === 0 ? (
              <div className="rt-branch" style={cssVariables({ '--rt-depth': line.depth })}>
                <FoldButton line={line} describedBy={nameId} />
                {value}
              </div>
            ) : (
              value
            )}
          </td>
        );
      })}
      {places.actions && (
        <td {...places.actions}>
          <div className="rt-row-actions">
            <ActionBar actions={block.rowActions} inline />
            {open && <OpenButton open={(click) => open(line.row, click)} describedBy={nameId} />}
          </div>
        </td>
      )}
    </tr>
  );
}
