import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { evaluate } from '../../../contract/expression/evaluate.ts';
import { isEmpty, isList } from '../../../contract/json.ts';
import type { Column } from '../../../contract/page/display.ts';
import { ActionBar } from '../../action/ActionBar.tsx';
import { cssVariables } from '../../display/cssVariables.ts';
import { fileOf } from '../../display/locateFile.ts';
import { Picture } from '../../display/Picture.tsx';
import { useScope } from '../../page/ScopeContext.tsx';
import { useIsShown } from '../../page/useIsShown.ts';
import { Icon } from '../../ui/Icon.tsx';
import { CellValue } from '../CellValue.tsx';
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
  const captions: Partial<Record<keyof CardParts, string>> = {
    figure: parts.lines.some(isFigure) ? 'rt-item-caption' : undefined,
    note: '',
  };
  const within = { line, edits: list.edits };
  const draw = (
    part: 'title' | 'subtitle' | 'figure' | 'badge' | 'note' | 'control',
  ): ReactNode => (
    <div className={`rt-item-${part}`} id={part === 'title' ? nameId : undefined}>
      {filled(parts[part]).map((column) => (
        <span key={column.name}>
          {part !== 'title' && !column.edit && (
            <span className={captions[part] ?? 'rt-unseen'}>{t(column.label)} </span>
          )}
          <CellValue column={column} within={within} />
        </span>
      ))}
    </div>
  );
  const [cover] = filled(parts.image);
  const image = cover && valueOf(cover);
  const picture = fileOf(isList(image) ? image[0] : image);
  const still = picture ? <Picture url={picture.url} alt="" /> : <Icon name="image" />;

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
            {cover?.format === 'video' ? <CellValue column={cover} /> : still}
          </div>
        )}
        <div className="rt-item-name">
          {draw('title')}
          {draw('subtitle')}
        </div>
        <div className="rt-item-side">
          {draw('figure')}
          {draw('badge')}
          {draw('note')}
        </div>
        {draw('control')}
        {open && <OpenButton open={(click) => open(line.row, click)} describedBy={nameId} />}
      </div>
      {filled(parts.lines).length > 0 && (
        <dl className="rt-item-lines">
          {filled(parts.lines).map((column) => (
            <div key={column.name}>
              <dt>{t(column.label)}</dt>
              <dd>
                <CellValue column={column} within={within} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      <ActionBar actions={block.rowActions} inline />
    </li>
  );
}
