import type { ReactNode } from 'react';
import type { Option } from '../../contract/page/basics.ts';
import './control.css';

interface Props<Value> {
  id?: string;
  /** Its name for screen readers. */
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

/** A small select for toolbars, as wide as its options. It gives an option's value as it is. */
export function SelectControl<Value extends Option['value']>(props: Props<Value>): ReactNode {
  const { id, label, options, value, onChange } = props;
  const isListed = options.some((option) => String(option.value) === String(value));
  return (
    <select
      id={id}
      className="rt-input rt-select"
      data-compact
      aria-label={label}
      value={String(value ?? '')}
      onChange={({ target }) => {
        const chosen = options.find((option) => String(option.value) === target.value);
        if (chosen) onChange(chosen.value);
      }}
    >
      {!isListed && <option hidden>{String(value ?? '')}</option>}
      {options.map((option) => (
        <option key={String(option.value)} value={String(option.value)}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
