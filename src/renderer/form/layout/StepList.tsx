import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FormStep } from '../../../contract/page/block.ts';
import { StepTrail } from '../../ui/StepTrail.tsx';
import { LiveText } from './LiveText.tsx';
import type { Progress } from './useProgress.ts';

/** The trail of a form's steps, without those whose fields are all hidden. */
export function StepList({
  steps,
  progress,
}: {
  steps: FormStep[];
  progress: Progress;
}): ReactNode {
  const { t } = useTranslation();
  const { open, step: current, goTo } = progress;
  const names = open.map((step, index) => {
    const title = steps[step]?.title;
    return title ? <LiveText key={step} text={title} /> : t('form.step', { number: index + 1 });
  });
  return (
    <StepTrail
      aria-label={t('form.steps')}
      names={names}
      current={open.filter((step) => step < current).length}
      onReturn={(index) => goTo(open[index] ?? current)}
    />
  );
}
