import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FormStep } from '../../../contract/page/block.ts';
import { Icon } from '../../ui/Icon.tsx';
import { LiveText } from './LiveText.tsx';
import './steps.css';
import type { Progress } from './useProgress.ts';

/** Shows where she is among the steps, and leads back to those that are done. */
export function StepList({
  steps,
  progress,
}: {
  steps: FormStep[];
  progress: Progress;
}): ReactNode {
  const { t } = useTranslation();
  const { open, step: current, goTo } = progress;
  return (
    <ol className="rt-form-steps" aria-label={t('form.steps')}>
      {open.map((step, index) => {
        const title = steps[step]?.title;
        return (
          <li key={step} aria-current={step === current ? 'step' : undefined}>
            <button type="button" disabled={step >= current} onClick={() => goTo(step)}>
              <span className="rt-form-step-mark" aria-hidden="true">
                {step < current ? <Icon name="check" /> : index + 1}
              </span>
              <span className="rt-form-step-name">
                {title ? <LiveText text={title} /> : t('form.step', { number: index + 1 })}
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
