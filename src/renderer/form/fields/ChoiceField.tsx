import { useMemo, type ReactNode } from 'react';
import type { Field } from '../../../contract/page/field.ts';
import type { Schema } from '../../../contract/schema.ts';
import { FieldFrame } from '../../widgets/FieldFrame.tsx';
import { Widget } from '../../widgets/Widget.tsx';
import type { Choice } from '../draft/Draft.ts';
import { DraftField } from './DraftField.tsx';
import type { NodeProps } from './NodeProps.ts';

const BRANCH: Schema = { type: 'integer' };
const MOST_RADIOS = 3;

/** A `oneOf`: a control that picks the branch, and then that branch's fields. */
export function ChoiceField(props: NodeProps<Choice>): ReactNode {
  const { node, state, id, error, isBare, edit, leave } = props;
  const { schema, field, inner } = node;
  const mustChoose = node.isRequired && !schema.nullable;

  const picker = useMemo((): Field => {
    const options = (schema.oneOf ?? []).map((branch, value) => ({
      value,
      label: branch['x-field']?.label ?? 'form.kind',
    }));
    return {
      // A radio group cannot be emptied again.
      widget: mustChoose && options.length <= MOST_RADIOS ? 'radio' : 'select',
      label: (isBare ? undefined : field.label) ?? 'form.kind',
      help: isBare ? undefined : field.help,
      options: { from: 'fixed', options },
    };
  }, [schema, field, mustChoose, isBare]);

  return (
    <div className="rt-form-choice">
      <FieldFrame id={id} field={picker} required={state.isRequired} error={error}>
        {(aria) => (
          <Widget
            {...aria}
            id={id}
            field={picker}
            schema={BRANCH}
            value={node.branch}
            onChange={(value) =>
              edit({ do: 'choose', branch: typeof value === 'number' ? value : undefined })
            }
            onBlur={leave}
            disabled={state.isDisabled}
            required={mustChoose}
            invalid={error !== undefined}
          />
        )}
      </FieldFrame>
      {inner && <DraftField key={inner.id} id={inner.id} isBare />}
    </div>
  );
}
