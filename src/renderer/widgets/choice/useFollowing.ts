import { useEffect, useRef } from 'react';
import type { WidgetProps } from '../WidgetProps.ts';
import { keyOf, valuesOf } from './Choice.ts';
import type { Options } from './useOptions.ts';

/**
 * Drops the chosen values that other options no longer offer, as a city once its state changes.
 * The first options drop nothing, so a stored value that is no longer on offer is kept.
 */
export function useFollowing(props: WidgetProps, options: Options): void {
  const { basis, choices, isLoading, error } = options;
  const { value, field, disabled, onChange } = props;
  const last = useRef({ basis, key: keyOf(value), isDue: false });

  useEffect(() => {
    const before = last.current;
    const key = keyOf(value);
    const hasMoved = basis !== undefined && before.basis !== undefined && basis !== before.basis;
    // A value that came with the new options, or after them, belongs to them.
    const isDue = (before.isDue || hasMoved) && key === before.key;
    const canTell = !isLoading && !error;
    last.current = { basis: basis ?? before.basis, key, isDue: isDue && !canTell };
    if (!isDue || !canTell || disabled) return;

    const values = valuesOf(value);
    const offered = new Set(choices.map((choice) => choice.key));
    const isOffered = (item: unknown): boolean => offered.has(keyOf(item));
    // A cascade's values are one path, which stands or falls with its start.
    if (field.widget === 'cascade' ? isOffered(values[0]) : values.every(isOffered)) return;
    const kept = field.widget === 'cascade' ? [] : values.filter(isOffered);
    if (values.length > 0) onChange(kept.length > 0 ? kept : undefined);
  });
}
