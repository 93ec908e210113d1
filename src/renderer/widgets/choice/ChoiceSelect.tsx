import type { ComponentProps, ReactNode } from 'react';
import { withChosen, type Choice } from './Choice.ts';

interface Props extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  choices: readonly Choice[];
  chosen: Choice | undefined;
  /** The label of the option that stands for no choice. */
  blank: string;
  canClear: boolean;
  onChoose: (choice: Choice | undefined) => void;
}

/** The browser's own select: it costs no script, and a phone opens its own picker for it. */
export function ChoiceSelect(props: Props): ReactNode {
  const { choices, chosen, blank, canClear, onChoose, ...rest } = props;
  // An option whose value is the empty text is the blank one.
  const shown = withChosen(choices, chosen ? [chosen] : []).filter(({ key }) => key !== '');
  return (
    <select
      className="rt-input rt-select"
      data-empty={!chosen || undefined}
      value={chosen?.key ?? ''}
      onChange={({ target }) => onChoose(choices.find(({ key }) => key === target.value))}
      {...rest}
    >
      {(canClear || !chosen) && (
        <option value="">{choices.find(({ key }) => key === '')?.label ?? blank}</option>
      )}
      {shown.map(({ key, label }) => (
        <option key={key} value={key}>
          {label}
        </option>
      ))}
    </select>
  );
}
