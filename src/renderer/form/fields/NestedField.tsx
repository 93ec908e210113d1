import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/Button.tsx';
import type { Nested } from '../draft/Draft.ts';
import { Container } from './Container.tsx';
import { DraftField } from './DraftField.tsx';
import type { NodeProps } from './NodeProps.ts';
import { useFocusAfter } from './useFocusAfter.ts';

/** The next level of a schema that contains itself, drawn on request. */
export function NestedField(props: NodeProps<Nested>): ReactNode {
  const { node, state, id, edit } = props;
  const { inner, field } = node;
  const { t } = useTranslation();
  const focusAfter = useFocusAfter();
  const name = t(field.label ?? 'form.item');

  function toggle(): void {
    if (!inner) focusAfter(() => document.getElementById(`${id}-inner`));
    edit({ do: inner ? 'close' : 'open' });
  }

  return (
    <Container {...props}>
      {inner && (
        <div id={`${id}-inner`} className="rt-form-box">
          <DraftField id={inner.id} isBare />
        </div>
      )}
      <Button
        id={id}
        className="rt-form-add"
        icon={inner ? 'minus' : 'plus'}
        label={inner ? t('form.remove', { name }) : t('form.add', { name })}
        disabled={state.isDisabled}
        onClick={toggle}
      />
    </Container>
  );
}
