import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReportState } from '../../page/PageState.ts';
import { describeError } from '../../ui/describeError.ts';
import { Notice } from '../../ui/Notice.tsx';
import { useForm, useSelected } from '../state/FormContext.ts';
import { useComplaint } from '../state/useComplaint.ts';

/** Says what bars the form whatever she enters: a failed precondition, or a broken expression. */
export function Obstacles(): ReactNode {
  const { t } = useTranslation();
  const say = useComplaint();
  const { store } = useForm();
  const isTried = useSelected(store, (state) => state.tried !== undefined);
  const broken = useSelected(
    store,
    ({ assessment: { fault } }) => fault && describeError(fault, t),
  );
  const barred = useSelected(store, ({ assessment }) => assessment.obstacles.map(say).join('\n'));
  useReportState(broken ? 'error' : 'ready');

  if (!broken && !barred) return null;
  return (
    <div className="rt-form-notice" data-barred>
      <Notice tone={broken || isTried ? 'danger' : 'warning'}>{broken ?? barred}</Notice>
    </div>
  );
}
