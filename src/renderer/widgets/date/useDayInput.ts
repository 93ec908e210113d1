import type { ComponentProps } from 'react';
import { textOf } from '../textOf.ts';
import { useDraft } from '../useDraft.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import { readDay } from './readDay.ts';

/** The attributes of an input for one day. `refused` makes the value for text that is no day. */
export function useDayInput(
  holder: Pick<WidgetProps, 'value' | 'onChange'>,
  refused: (text: string) => unknown = (text) => text,
): ComponentProps<'input'> {
  const { input, tidy } = useDraft(holder, {
    write: textOf,
    read: (text) => readDay(text) ?? refused(text),
  });
  return { type: 'text', inputMode: 'numeric', autoComplete: 'off', onBlur: tidy, ...input };
}
