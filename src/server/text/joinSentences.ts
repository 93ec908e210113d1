import type { Translate } from './Languages.ts';

/** Makes a paragraph. English sets a space between sentences, and Chinese and Japanese do not. */
export function joinSentences(
  translate: Translate,
  sentences: readonly (string | false)[],
): string {
  return sentences
    .filter((sentence) => sentence !== false)
    .reduce((first, second) => translate('explain.join', { first, second }));
}
