import type { ReactNode } from 'react';
import { formatDate, formatDateTime, formatTime } from '../../../contract/text/dates.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { controlProps } from '../controlProps.ts';
import { InvalidValue } from '../InvalidValue.ts';
import { textOf } from '../textOf.ts';
import { useDraft } from '../useDraft.ts';
import { usePlaceholder } from '../usePlaceholder.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import { DateBox } from './DateBox.tsx';
import { readDateTime } from './readDateTime.ts';

/** An instant, shown and typed on the clocks of the site's zone. */
export function DateTimeWidget(props: WidgetProps): ReactNode {
  const { field, schema, value } = props;
  const { timeZone } = useRuntime().site;
  const { input, type, tidy } = useDraft(props, {
    write: (instant) => formatDateTime(instant, timeZone) ?? textOf(instant),
    read(text) {
      const instant = readDateTime(text, timeZone);
      if (!instant) return new InvalidValue(text, 'widgets.date.badDateTime');
      const isCount = schema.type === 'integer' || schema.type === 'number';
      return isCount ? instant.getTime() : instant.toISOString();
    },
  });
  return (
    <DateBox
      widget={props}
      days={[formatDate(value, timeZone) ?? '']}
      onPick={([day]) => type(day ? `${day} ${formatTime(value, timeZone) ?? '00:00:00'}` : '')}
    >
      <input
        type="text"
        autoComplete="off"
        placeholder={usePlaceholder(field) ?? 'YYYY-MM-DD HH:mm:ss'}
        {...controlProps(props)}
        {...input}
        onBlur={tidy}
      />
    </DateBox>
  );
}
