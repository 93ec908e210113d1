import type { AriaAttributes } from 'react';
import type { WidgetProps } from './WidgetProps.ts';

type ControlProps = Pick<WidgetProps, 'id' | 'disabled' | 'onBlur'> &
  Pick<AriaAttributes, 'aria-required' | 'aria-invalid' | 'aria-describedby'>;

/** The attributes of a widget's main control. Not `required`: the form gives its own messages. */
export function controlProps(props: WidgetProps): ControlProps {
  const { id, disabled, required, invalid, describedBy, onBlur } = props;
  return {
    id,
    disabled,
    onBlur: () => onBlur?.(),
    'aria-required': required || undefined,
    'aria-invalid': invalid || undefined,
    'aria-describedby': describedBy,
  };
}
