import { memo, useId, type ReactNode } from 'react';
import type { FormSection } from '../../../contract/page/block.ts';
import { DraftField } from '../fields/DraftField.tsx';
import { useForm, useSelected } from '../state/FormContext.ts';
import { drawsAny, idsOf } from '../submit/steps.ts';
import { LiveText } from './LiveText.tsx';

/** Some of the root's fields in columns, under their title. With all of them hidden, so is it. */
export const Section = memo(function Section({ section }: { section: FormSection }): ReactNode {
  const { store } = useForm();
  const { title, columns, fields } = section;
  const titleId = useId();
  if (!useSelected(store, (state) => drawsAny(state, fields))) return null;
  return (
    <div className="rt-form-section" {...(title && { role: 'group', 'aria-labelledby': titleId })}>
      {title && (
        <p id={titleId} className="rt-form-heading">
          <LiveText text={title} />
        </p>
      )}
      <div className="rt-form-grid" data-columns={Math.min(columns, 4)}>
        {idsOf(store.get(), fields).map((id) => (
          <DraftField key={id} id={id} />
        ))}
      </div>
    </div>
  );
});
