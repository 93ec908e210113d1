import type { Option, OptionDefinition, TextKey } from './basics.ts';

export function translateOptions(
  options: readonly OptionDefinition[],
  translate: (key: TextKey) => string,
): Option[] {
  return options.map(({ label, children, ...option }) => ({
    ...option,
    label: translate(label),
    ...(children && { children: translateOptions(children, translate) }),
  }));
}
