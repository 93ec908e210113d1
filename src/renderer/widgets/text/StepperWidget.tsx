import type { KeyboardEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { evaluateAll } from '../../../contract/expression/evaluate.ts';
import { useScope } from '../../page/ScopeContext.tsx';
import { Button } from '../../ui/Button.tsx';
import type { WidgetProps } from '../WidgetProps.ts';
import { NumberWidget } from './NumberWidget.tsx';
import './stepper.css';

const STEP_OF_KEY = new Map([
  ['ArrowUp', 1],
  ['ArrowDown', -1],
]);

/** A whole number between a minus and a plus. They stop at the limits; typed text is not clamped. */
export function StepperWidget(props: WidgetProps): ReactNode {
  const { field, schema, value, labelId, disabled, onChange, onBlur } = props;
  const { t } = useTranslation();
  const { min, max } = evaluateAll(field.values, useScope(), 'values');
  const least = Math.max(schema.minimum ?? -Infinity, typeof min === 'number' ? min : -Infinity);
  const most = Math.min(schema.maximum ?? Infinity, typeof max === 'number' ? max : Infinity);

  /** Where a step leads, if anywhere. From outside the limits, it leads to the nearest. */
  function after(step: number): number | undefined {
    const next = Math.max(
      least,
      Math.min(most, typeof value === 'number' ? Math.round(value) + step : 0),
    );
    return typeof value !== 'number' || (next - value) * step > 0 ? next : undefined;
  }

  function take(step: number): void {
    const next = after(step);
    if (next === undefined) return;
    onChange(next);
    // A step is a whole entry, unlike a keystroke.
    onBlur?.();
  }

  function stepByKey(event: KeyboardEvent): void {
    const step = STEP_OF_KEY.get(event.key);
    if (step === undefined) return;
    event.preventDefault();
    take(step);
  }

  // Every click counts, also those of a double click. `disabled` would drop the focus at a limit.
  const button = (step: number, icon: string, label: string): ReactNode => (
    <Button
      {...{ icon, label, disabled }}
      look="quiet"
      iconOnly
      aria-describedby={labelId}
      aria-disabled={after(step) === undefined || undefined}
      onClick={() => take(step)}
    />
  );
  return (
    <div className="rt-stepper" onKeyDown={stepByKey}>
      {button(-1, 'minus', t('widgets.stepper.less'))}
      <NumberWidget {...props} />
      {button(1, 'plus', t('widgets.stepper.more'))}
    </div>
  );
}
