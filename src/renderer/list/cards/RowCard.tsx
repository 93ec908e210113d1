import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { evaluate } from '../../../contract/expression/evaluate.ts';
import { isEmpty, isList } from '../../../contract/json.ts';
import type { Column } from '../../../contract/page/display.ts';
import { ActionBar } from '../../action/ActionBar.tsx';
import { cssVariables } from '../../display/cssVariables.ts';
import { DisplayValue } from '../../display/DisplayValue.tsx';
import { fileOf } from '../../display/locateFile.ts';
import { Picture } from '../../display/Picture.tsx';
import { useScope } from '../../page/ScopeContext.tsx';
import { useIsShown } from '../../page/useIsShown.ts';
import { Icon } from '../../ui/Icon.tsx';
import { isFigure } from '../columns/isFigure.ts';
import { FoldButton, OpenButton } from '../RowButtons.tsx';
import { SelectBox } from '../SelectBox.tsx';
import type { Line } from '../useGrid.ts';
import type { List } from '../useList.ts';
import { isRowClick, type OpenRow } from '../useOpenRow.ts';
import type { CardParts } from './cardParts.ts';

interface Props {
  list: List;
  line: Line;
  parts: CardParts;
  open: OpenRow | undefined;
}

/** One row as a card. A value that the row lacks takes no room. */
export function RowCard({ list, line, parts, open }: Props): ReactNode {
  const { t } = useTranslation();
  const scope = useScope();
  const isShown = useIsShown();
  const nameId = useId();
  const { block, selection, grid } = list;

  const valueOf = (column: Column): unknown => evaluate(column.value, scope, column.name);
  const filled = (columns: Column[]): Column[] =>
    columns.filter((column) => isShown(column) && !isEmpty(valueOf(column)));
  // Among other numbers, a figure needs its label in sight.
  const labelled = parts.lines.some(isFigure) ? 'figure' : undefined;
  const draw = (part: 'title' | 'subtitle' | 'figure' | 'badge'): ReactNode => (
    <div className={`rt-item-${part}`} id={part === 'title' ? nameId : undefined}>
      {filled(parts[part]).map((column) => (
        <span key={column.name}>
          {part !== 'title' && (
            <span className={part === labelled ? 'rt-item-caption' : 'rt-unseen'}>
              {t(column.label)}{' '}
            </span>
          )}
          <DisplayValue display={column} />
        </span>
      ))}
    </div>
  );
  const [image] = filled(parts.image).map(valueOf);
  const picture = fileOf(isList(image) ? image[0] : image);

  return (
    <li
      className="rt-item"
      style={cssVariables({ '--rt-depth': line.depth })}
      data-selected={selection.has(line) || undefined}
      data-opens={open && ''}
      onClick={open && ((event) => isRowClick(event) && open(line.row, event))}
    >
      <div className="rt-item-head">
        {selection.mode && <SelectBox selection={selection} line={line} describedBy={nameId} />}
        {grid.isAllExpanded !== undefined && <FoldButton line={line} describedBy={nameId} />}
        {parts.image.length > 0 && (
          <div className="rt-item-image">
            {picture ? <Picture url={picture.url} alt="" /> : <Icon name="image" />}
          </div>
        )}
        <div className="rt-item-name">
          {draw('title')}
          {draw('subtitle')}
        </div>
        <div className="rt-item-side">
          {draw('figure')}
          {draw('badge')}
        </div>
        {open && <OpenButton open={(click) => open(line.row, click)} describedBy={nameId} />}
      </div>
      {filled(parts.lines).length > 0 && (
        <dl className="rt-item-lines">
          {filled(parts.lines).map((column) => (
            <div key={column.name}>
              <dt>{t(column.label)}</dt>
              <dd>
                <DisplayValue display={column} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      <ActionBar actions={block.rowActions} inline />
    </li>
  );
}
