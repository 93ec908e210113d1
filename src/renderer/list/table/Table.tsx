import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAbsent } from '../../../contract/json.ts';
import { Let } from '../../page/ScopeContext.tsx';
import { SummaryValue } from '../CellValue.tsx';
import { SelectAll } from '../SelectBox.tsx';
import type { List } from '../useList.ts';
import { useOpenRow } from '../useOpenRow.ts';
import { Heading } from './Heading.tsx';
import './table.css';
import { TableRow } from './TableRow.tsx';
import { useCellPlaces } from './useCellPlaces.ts';

/** A list's rows as a table. One that is too wide scrolls in its own box. */
export function Table({ list }: { list: List }): ReactNode {
  const { t } = useTranslation();
  const { block, grid, selection, layout } = list;
  const open = useOpenRow(block.open);
  const { places, boxRef, isOverflowing, resize } = useCellPlaces(list);
  const summary = list.query.loaded?.summary;
  const hasSummary = !isAbsent(summary) && grid.columns.some((one) => one.summary !== undefined);
  const labelled = grid.columns.find((column) => column.summary === undefined);

  return (
    <div
      ref={boxRef}
      className="rt-table-box"
      data-overflowing={isOverflowing || undefined}
      {...(isOverflowing && { tabIndex: 0, role: 'group', 'aria-label': t('list.table') })}
    >
      <table className="rt-table" data-density={layout.density}>
        <thead>
          <tr>
            {places.select && (
              <th scope="col" {...places.select}>
                {selection.mode === 'multiple' ? (
                  <SelectAll selection={selection} />
                ) : (
                  <span className="rt-unseen">{t('list.selectRow')}</span>
                )}
              </th>
            )}
            {places.columns.map(({ column, place }) => (
              <Heading
                key={column.name}
                list={list}
                column={column}
                place={place}
                resize={resize}
              />
            ))}
            {places.actions && (
              <th scope="col" {...places.actions}>
                <span className={block.rowActions.length > 0 ? undefined : 'rt-unseen'}>
                  {t('list.actions')}
                </span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {grid.lines.map((line) => (
            <Let key={line.id} name="row" value={line.row}>
              <TableRow list={list} line={line} places={places} open={open} />
            </Let>
          ))}
        </tbody>
        {hasSummary && (
          <tfoot>
            <Let name="summary" value={summary}>
              <tr>
                {places.select && <td {...places.select} />}
                {places.columns.map(({ column, place }) => (
                  <td key={column.name} {...place}>
                    {column === labelled ? t('list.summary') : <SummaryValue column={column} />}
                  </td>
                ))}
                {places.actions && <td {...places.actions} />}
              </tr>
            </Let>
          </tfoot>
        )}
      </table>
    </div>
  );
}
