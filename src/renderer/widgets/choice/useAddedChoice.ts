import { useEffect, useRef } from 'react';
import type { WidgetProps } from '../WidgetProps.ts';
import type { Options } from './useOptions.ts';

/** Chooses the one option that has just appeared, in a field whose buttons can add one. */
export function useAddedChoice(props: WidgetProps, options: Options): void {
  const { field, schema, disabled, onChange } = props;
  const { basis, choices, isLoading, error } = options;
  const known = useRef<ReadonlySet<string>>(undefined);

  useEffect(() => {
    if (!field.actions || basis === undefined || isLoading || error) return;
    const before = known.current;
    known.current = new Set(choices.map(({ key }) => key));
    if (!before || choices.length !== before.size + 1) return;
    const [added, another] = choices.filter(({ key }) => !before.has(key));
    if (added && !another && !disabled && schema.type !== 'array') onChange(added.value);
  });
}
