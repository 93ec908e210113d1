import type { ReactNode } from 'react';
import { controlProps } from '../controlProps.ts';
import { InvalidValue } from '../InvalidValue.ts';
import { textOf } from '../textOf.ts';
import { useDraft } from '../useDraft.ts';
import { usePlaceholder } from '../usePlaceholder.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import { readTime } from './readTime.ts';

/** A fraction of a second or an offset, as a stored time may have. It stays as it is written. */
const TAIL = /(?<=:\d\d:\d\d)(\.\d+)?(Z|[+-]\d\d:\d\d)?$/;

function read(text: string): unknown {
  const tail = TAIL.exec(text)?.[0] ?? '';
  const time = readTime(text.slice(0, text.length - tail.length));
  return time === undefined ? new InvalidValue(text, 'validation.format.time') : time + tail;
}

/** A time of day on a 24-hour clock. The browser's own input would hide a half-typed one. */
export function TimeWidget(props: WidgetProps): ReactNode {
  const { input, tidy } = useDraft(props, { write: textOf, read });
  return (
    <input
      type="text"
      className="rt-input"
      data-figures
      inputMode="decimal"
      autoComplete="off"
      placeholder={usePlaceholder(props.field) ?? 'HH:mm:ss'}
      {...controlProps(props)}
      {...input}
      onBlur={() => {
        tidy();
        props.onBlur?.();
      }}
    />
  );
}
