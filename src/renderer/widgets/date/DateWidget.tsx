import type { ReactNode } from 'react';
import { controlProps } from '../controlProps.ts';
import { InvalidValue } from '../InvalidValue.ts';
import { textOf } from '../textOf.ts';
import { usePlaceholder } from '../usePlaceholder.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import { DateBox } from './DateBox.tsx';
import { useDayInput } from './useDayInput.ts';

/** A calendar day. It stays text throughout, so no time zone can move it. */
export function DateWidget(props: WidgetProps): ReactNode {
  const { field, schema, value, onChange } = props;
  const input = useDayInput(props, (text) =>
    schema.format === 'date' ? text : new InvalidValue(text, 'validation.format.date'),
  );
  return (
    <DateBox widget={props} days={[textOf(value)]} onPick={([day]) => onChange(day)}>
      <input
        placeholder={usePlaceholder(field) ?? 'YYYY-MM-DD'}
        {...controlProps(props)}
        {...input}
      />
    </DateBox>
  );
}
