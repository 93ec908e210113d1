import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAbsent } from '../../../contract/json.ts';
import { Let } from '../../page/ScopeContext.tsx';
import { SummaryValue } from '../CellValue.tsx';
import type { List } from '../useList.ts';
import { useOpenRow } from '../useOpenRow.ts';
import { cardParts } from './cardParts.ts';
import './cards.css';
import './cardLooks.css';
import './layouts.css';
import { RowCard } from './RowCard.tsx';

/** A list's rows as cards: a grid of tiles, or what a table turns into on a phone. */
export function Cards({ list }: { list: List }): ReactNode {
  const { t } = useTranslation();
  const { block, grid } = list;
  const open = useOpenRow(block.open);
  const parts = cardParts(grid.columns);
  const summary = list.query.loaded?.summary;
  const summed = grid.columns.filter((column) => column.summary !== undefined);
  const tiles = parts.image.length > 0 ? 'pictures' : 'tiles';

  return (
    <>
      <ul
        className="rt-cards"
        data-look={block.look === 'table' ? 'rows' : block.layout === 'lines' ? 'lines' : tiles}
        data-density={list.layout.density}
      >
        {grid.lines.map((line) => (
          <Let key={line.id} name="row" value={line.row}>
            <RowCard list={list} line={line} parts={parts} open={open} />
          </Let>
        ))}
      </ul>
      {!isAbsent(summary) && summed.length > 0 && (
        <Let name="summary" value={summary}>
          <div className="rt-cards-summary" role="group" aria-label={t('list.summary')}>
            <strong>{t('list.summary')}</strong>
            <dl className="rt-item-lines">
              {summed.map((column) => (
                <div key={column.name}>
                  <dt>{t(column.label)}</dt>
                  <dd>
                    <SummaryValue column={column} />
                  </dd>
                </div>
              ))}
            </dl>
          </div>
        </Let>
      )}
    </>
  );
}
