import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { schemaAt } from '../../../contract/rules/Subject.ts';
import { Notice } from '../../ui/Notice.tsx';
import { useForm, useSelected } from '../state/FormContext.ts';
import type { Complaint, Snapshot } from '../state/FormState.ts';
import { useComplaint } from '../state/useComplaint.ts';

/** Says why a submit was refused when there is no field to say it beside. */
export function Remarks(): ReactNode {
  const { t } = useTranslation();
  const say = useComplaint();

  function describe(complaint: Complaint, { assessment }: Snapshot): string {
    const { path } = complaint;
    if (path.length === 0) return say(complaint);
    const schema = schemaAt(assessment.subject, assessment.input, path);
    const label = schema?.['x-field']?.label ?? schema?.['x-label'] ?? `fields.${path.at(-1)}`;
    const name = schema?.title ?? path.join('.');
    const field = t(label, { defaultValue: name });
    return t('validation.inField', { field, message: say(complaint) });
  }

  const lines = useSelected(useForm().store, (state) =>
    [...(state.tried === 'form' ? state.assessment.unplaced : []), ...state.remarks]
      .map((complaint) => describe(complaint, state))
      .join('\n'),
  );
  if (lines === '') return null;
  return (
    <div className="rt-form-notice" data-remarks>
      <Notice tone="danger">{lines}</Notice>
    </div>
  );
}
