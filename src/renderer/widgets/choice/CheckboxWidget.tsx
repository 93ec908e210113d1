import type { ReactNode } from 'react';
import { controlProps } from '../controlProps.ts';
import type { WidgetProps } from '../WidgetProps.ts';

export function CheckboxWidget(props: WidgetProps): ReactNode {
  return (
    <input
      type="checkbox"
      className="rt-check"
      checked={props.value === true}
      onChange={({ target }) => props.onChange(target.checked)}
      {...controlProps(props)}
    />
  );
}
