import { InputSwitch } from 'primereact/inputswitch';
import type { ReactNode } from 'react';
import { controlProps } from '../controlProps.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import './choice.css';

export function SwitchWidget(props: WidgetProps): ReactNode {
  const { id, disabled, onBlur, ...aria } = controlProps(props);
  return (
    <InputSwitch
      className="rt-switch"
      inputId={id}
      checked={props.value === true}
      disabled={disabled}
      onBlur={onBlur}
      onChange={({ value }) => props.onChange(value)}
      // The input is the switch. PrimeReact would call its wrapper a checkbox as well.
      pt={{ root: { role: undefined, 'aria-checked': undefined }, input: aria }}
    />
  );
}
