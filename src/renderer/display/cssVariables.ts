import type { CSSProperties } from 'react';

/** A `style` that only sets variables, which React's own type has no room for. */
export function cssVariables(
  variables: Record<`--rt-${string}`, string | number | undefined>,
): CSSProperties {
  return variables;
}
