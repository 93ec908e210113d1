import type { MenuItem } from '../../../contract/page/menu.ts';
import { fold } from '../../../contract/text/fold.ts';
import type { Choice } from './visibleItems.ts';

/** The choices that have every word in their title, groups or path. Matching titles come first. */
export function searchMenu(
  choices: readonly Choice[],
  text: string,
  titleOf: (item: MenuItem) => string,
): Choice[] {
  const words = fold(text).split(/\s+/).filter(Boolean);
  const hasAll = (within: string): boolean => words.every((word) => within.includes(word));
  const rank = ({ item }: Choice): number => {
    const title = fold(titleOf(item));
    if (title.startsWith(words.join(' '))) return 0;
    return hasAll(title) ? 1 : 2;
  };
  return choices
    .filter(({ item, parents }) =>
      hasAll(fold([...[...parents, item].map(titleOf), item.path].join(' '))),
    )
    .sort((a, b) => rank(a) - rank(b));
}
