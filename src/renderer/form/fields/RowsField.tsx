import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/Button.tsx';
import type { Rows } from '../draft/Draft.ts';
import { Container } from './Container.tsx';
import { DraftField } from './DraftField.tsx';
import type { NodeProps } from './NodeProps.ts';
import { useFocusAfter } from './useFocusAfter.ts';

/** A list of rows that she can add to, remove from and put in order, unless it is `fixed`. */
export function RowsField(props: NodeProps<Rows>): ReactNode {
  const { node, state, id, edit } = props;
  const { rows, schema } = node;
  const { t } = useTranslation();
  const focusAfter = useFocusAfter();
  const canAdd = rows.length < (schema.maxItems ?? Infinity);
  const canRemove = !state.isRequired || rows.length > (schema.minItems ?? 0);
  const rowAt = (index: number): Element | null => document.getElementById(`${id}-row${index}`);

  function add(): void {
    focusAfter(() => rowAt(rows.length));
    edit({ do: 'add' });
  }

  function remove(row: number): void {
    focusAfter(() => document.getElementById(`${id}-add`));
    edit({ do: 'remove', row });
  }

  /** `aria-disabled` keeps the focus on a button that has just moved its row to the end. */
  function tool(icon: string, label: string, isPossible: boolean, act: () => void): ReactNode {
    return (
      <Button
        {...{ icon, label }}
        look="quiet"
        iconOnly
        inline
        disabled={state.isDisabled}
        aria-disabled={!isPossible || undefined}
        onClick={isPossible ? act : undefined}
      />
    );
  }

  if (node.field.settings?.fixed === true) {
    return (
      <Container {...props}>
        {rows.map((item, row) => (
          <div
            key={item.id}
            className="rt-form-box"
            role="group"
            aria-label={t('form.row', { number: row + 1 })}
          >
            <DraftField id={item.id} isBare />
          </div>
        ))}
      </Container>
    );
  }

  return (
    <Container {...props}>
      {rows.map((item, row) => {
        const number = row + 1;
        const move = (to: number) => () => edit({ do: 'move', row, to });
        return (
          <div
            key={item.id}
            id={`${id}-row${row}`}
            className="rt-form-row rt-form-box"
            role="group"
            aria-label={t('form.row', { number })}
          >
            <span className="rt-form-row-number" aria-hidden="true">
              {number}
            </span>
            <DraftField id={item.id} isBare />
            <div className="rt-form-row-tools">
              {tool('arrow-up', t('form.moveUp', { number }), row > 0, move(row - 1))}
              {tool(
                'arrow-down',
                t('form.moveDown', { number }),
                number < rows.length,
                move(number),
              )}
              {tool('trash', t('form.removeRow', { number }), canRemove, () => remove(row))}
            </div>
          </div>
        );
      })}
      <div id={`${id}-add`} className="rt-buttons">
        <Button
          id={id}
          className="rt-form-add"
          icon="plus"
          label={t('form.addRow')}
          disabled={state.isDisabled || !canAdd}
          onClick={add}
        />
        {!canAdd && (
          <span className="rt-field-message">{t('form.mostRows', { limit: schema.maxItems })}</span>
        )}
      </div>
    </Container>
  );
}
