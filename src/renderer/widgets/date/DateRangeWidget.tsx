import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isEmpty, isList } from '../../../contract/json.ts';
import { Icon } from '../../ui/Icon.tsx';
import { controlProps } from '../controlProps.ts';
import { textOf } from '../textOf.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import { DateBox } from './DateBox.tsx';
import { isReversed } from './isReversed.ts';
import { useDayInput } from './useDayInput.ts';

/** Two days, both included. Its value is `[from, to]`, and either may be missing. */
export function DateRangeWidget(props: WidgetProps): ReactNode {
  const { id, labelId, value, onChange, invalid, describedBy } = props;
  const { t } = useTranslation();
  const [from, to] = isList(value) ? value : [];
  const change = (range: unknown[]): void => onChange(range.every(isEmpty) ? undefined : range);
  const ends = [
    {
      id,
      label: t('widgets.date.from'),
      input: useDayInput({ value: from, onChange: (day) => change([day, to]) }),
    },
    {
      id: `${id}-to`,
      label: t('widgets.date.to'),
      input: useDayInput({ value: to, onChange: (day) => change([from, day]) }),
    },
  ];

  // If the caller shows an error of its own, that is enough.
  const orderId = isReversed(value) && !invalid ? `${id}-order` : undefined;
  const control = controlProps({
    ...props,
    invalid: invalid || orderId !== undefined,
    describedBy: [orderId, describedBy].filter(Boolean).join(' ') || undefined,
  });
  const [start, end] = ends.map((one) => (
    <input
      key={one.id}
      {...control}
      {...one.input}
      id={one.id}
      placeholder={one.label}
      aria-label={one.label}
      aria-labelledby={`${labelId} ${one.id}`}
    />
  ));

  return (
    <>
      <DateBox widget={props} days={[textOf(from), textOf(to)]} onPick={change}>
        {start}
        <span aria-hidden="true">–</span>
        {end}
      </DateBox>
      {orderId && (
        <p id={orderId} className="rt-field-message" data-tone="danger" role="alert">
          <Icon name="exclamation-circle" />
          {t('widgets.date.reversed')}
        </p>
      )}
    </>
  );
}
