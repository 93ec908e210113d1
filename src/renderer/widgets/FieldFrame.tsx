import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Text } from '../../contract/page/basics.ts';
import type { Field } from '../../contract/page/field.ts';
import { ActionBar } from '../action/ActionBar.tsx';
import { useText } from '../text/useText.ts';
import { Icon } from '../ui/Icon.tsx';
import './field.css';

interface Props {
  /** The ID of the control. */
  id: string;
  field: Field;
  required?: boolean;
  /** Why the value is refused, in the viewer's language. */
  error?: ReactNode;
  /** Good news about the value, such as the outcome of a remote check. */
  note?: ReactNode;
  children: (aria: { labelId: string; describedBy: string | undefined }) => ReactNode;
}

/** A click on the label of these would pick their first option, or has no control to go to. */
const NAMED_BY_ID = new Set(['radio', 'checkboxes', 'chips', 'display']);

/** Draws a control with its label, its help and its error, and ties them together. */
export function FieldFrame({ id, field, required, error, note, children }: Props): ReactNode {
  const { t } = useTranslation();
  if (field.widget === 'hidden') return null;

  const ids = {
    error: error ? `${id}-error` : undefined,
    note: note && !error ? `${id}-note` : undefined,
    help: field.help && `${id}-help`,
  };
  const labelId = `${id}-label`;
  return (
    <div className="rt-field" data-widget={field.widget} data-format={field.format}>
      <label
        id={labelId}
        htmlFor={NAMED_BY_ID.has(field.widget) ? undefined : id}
        className={field.label === undefined ? 'rt-unseen' : 'rt-field-label'}
        data-required={required || undefined}
      >
        {t(field.label ?? 'widgets.value')}
      </label>
      {children({
        labelId,
        describedBy: Object.values(ids).filter(Boolean).join(' ') || undefined,
      })}
      {ids.error && (
        <p id={ids.error} className="rt-field-message" data-tone="danger">
          <Icon name="exclamation-circle" />
          {error}
        </p>
      )}
      {ids.note && (
        <p id={ids.note} className="rt-field-message" data-tone="success" role="status">
          <Icon name="check-circle" />
          {note}
        </p>
      )}
      {field.help && <Help id={ids.help} text={field.help} />}
      {field.actions && <ActionBar actions={field.actions} inline />}
    </div>
  );
}

/** Apart, so that only fields with help are drawn again when the form's values change. */
function Help({ id, text }: { id: string | undefined; text: Text }): ReactNode {
  const say = useText();
  return (
    <p id={id} className="rt-field-message">
      {say(text)}
    </p>
  );
}
