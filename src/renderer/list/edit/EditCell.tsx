import { useId, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { evaluate, holds } from '../../../contract/expression/evaluate.ts';
import type { CellEdit, Column } from '../../../contract/page/display.ts';
import { useScope } from '../../page/ScopeContext.tsx';
import { isComposing } from '../../ui/isComposing.ts';
import { Widget } from '../../widgets/Widget.tsx';
import type { Line } from '../useGrid.ts';
import type { ListEdits } from './useEdits.ts';

export interface EditCellProps {
  column: Column;
  edit: CellEdit;
  line: Line;
  edits: ListEdits;
}

/** A value that is changed where it stands. What is typed is saved on Enter, or on leaving it. */
export function EditCell({ column, edit, line, edits }: EditCellProps): ReactNode {
  const { field, schema, call } = edit;
  const { t } = useTranslation();
  const id = useId();
  const scope = useScope();
  const place = JSON.stringify([line.id, column.name]);
  const value = edits.valueAt(place, evaluate(column.value, scope, column.name));
  const [typed, setTyped] = useState<{ value: unknown }>();
  // A stepper changes and finishes in one event, before `typed` is there.
  const entered = useRef(typed);

  function finish(): void {
    const entry = entered.current;
    entered.current = undefined;
    setTyped(undefined);
    // An emptied cell goes back to what it was.
    if (entry?.value === undefined || entry.value === value) return;
    edits.save([place], entry.value, call, { row: line.row });
  }

  function change(next: unknown): void {
    entered.current = { value: next };
    setTyped(entered.current);
    if (typeof next === 'boolean') finish();
  }

  return (
    <div
      className="rt-cell-edit"
      onKeyDown={(event) => event.key === 'Enter' && !isComposing(event) && finish()}
      // A near miss must not open the row.
      onClick={(event) => event.stopPropagation()}
    >
      <label id={`${id}-label`} htmlFor={id} className="rt-unseen">
        {t(column.label)}
      </label>
      <Widget
        {...{ id, field, schema }}
        labelId={`${id}-label`}
        value={typed ? typed.value : value}
        disabled={holds(field.disabled, scope, column.name)}
        onChange={change}
        onBlur={finish}
      />
    </div>
  );
}
