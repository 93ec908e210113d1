import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Option } from '../../contract/page/basics.ts';
import type { Display } from '../../contract/page/display.ts';
import { translateOptions } from '../../contract/page/translateOptions.ts';
import { useDictionary } from '../data/useDictionary.ts';
import { plainText } from './writeValue.ts';

/** The options that label a display's values. Undefined while its dictionary loads. */
export function useOptions({ dictionary, options }: Display): Option[] | undefined {
  const { t } = useTranslation();
  const loaded = useDictionary(dictionary);
  const own = useMemo(() => translateOptions(options ?? [], t), [options, t]);
  return dictionary === undefined ? own : loaded;
}

/** A value's option, at any depth. `1` and `'1'` are one value, as APIs mix the two. */
export function findOption(options: readonly Option[], value: unknown): Option | undefined {
  const wanted = plainText(value);
  for (const option of options) {
    const found =
      String(option.value) === wanted ? option : findOption(option.children ?? [], value);
    if (found) return found;
  }
  return undefined;
}
