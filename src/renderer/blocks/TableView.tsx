import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { evaluate } from '../../contract/expression/evaluate.ts';
import { isEmpty, isList } from '../../contract/json.ts';
import type { TableBlock } from '../../contract/page/block.ts';
import { ActionBar } from '../action/ActionBar.tsx';
import { DisplayValue } from '../display/DisplayValue.tsx';
import { isFigure } from '../list/columns/isFigure.ts';
import { Let, useScope } from '../page/ScopeContext.tsx';
import { useIsShown } from '../page/useIsShown.ts';
import { useText } from '../text/useText.ts';
import { RecordCard } from './RecordCard.tsx';
import './tableBlock.css';

type Column = TableBlock['columns'][number];

export function TableView({ block }: { block: TableBlock }): ReactNode {
  return (
    <RecordCard block={block}>
      <div className="rt-tally">
        <Rows block={block} />
        <Footer block={block} />
      </div>
      <ActionBar actions={block.actions} />
    </RecordCard>
  );
}

function Rows({ block }: { block: TableBlock }): ReactNode {
  const { t } = useTranslation();
  const say = useText();
  const isShown = useIsShown();
  const rows = evaluate(block.rows, useScope(), 'rows');
  if (!isList(rows) || rows.length === 0) {
    return <p className="rt-tally-note">{say(block.empty ?? { key: 'display.noRecord' })}</p>;
  }

  const columns = block.columns.filter((one) => rows.some((row) => isShown(one, { row })));
  const naming = columns.filter(({ card }) => card !== undefined && card !== 'none');
  const others = columns.filter((column) => !naming.includes(column));
  const title = naming.find(({ card }) => card === 'title') ?? naming[0];
  const marksOf = (column: Column): object => ({
    'data-figure': isFigure(column) || undefined,
    'data-optional': column.card === 'none' || undefined,
  });

  return (
    <table>
      <thead>
        <tr>
          {title && <th scope="col">{t(title.label)}</th>}
          {others.map((column) => (
            <th key={column.name} scope="col" {...marksOf(column)}>
              {t(column.label)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <Let key={index} name="row" value={row}>
            <tr>
              {title && <NameCell columns={naming} />}
              {others.map((column) => (
                <td key={column.name} {...marksOf(column)}>
                  {isShown(column, { row }) && <DisplayValue display={column} />}
                </td>
              ))}
            </tr>
          </Let>
        ))}
      </tbody>
    </table>
  );
}

/** A row's picture, title and subtitles. A value that the row lacks takes no room. */
function NameCell({ columns }: { columns: Column[] }): ReactNode {
  const scope = useScope();
  const isShown = useIsShown();
  const draw = (part: Column['card']): ReactNode =>
    columns
      .filter((one) => one.card === part && isShown(one))
      .filter(({ value, name }) => !isEmpty(evaluate(value, scope, name)))
      .map((column) => (
        <div key={column.name} className={part === 'subtitle' ? 'rt-tally-note' : undefined}>
          <DisplayValue display={column} />
        </div>
      ));
  return (
    <td>
      <div className="rt-tally-name">
        {draw('image')}
        <div>
          {draw('title')}
          {draw('subtitle')}
        </div>
      </div>
    </td>
  );
}

function Footer({ block }: { block: TableBlock }): ReactNode {
  const { t } = useTranslation();
  const isShown = useIsShown();
  const items = block.footer.filter((item) => isShown(item));
  if (items.length === 0) return null;
  return (
    <dl>
      {items.map((item) => (
        <div key={item.name}>
          <dt>{t(item.label)}</dt>
          <dd>
            <DisplayValue display={item} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
