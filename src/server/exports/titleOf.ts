import type { Text } from '../../contract/page/basics.ts';
import type { Call } from '../operations/Call.ts';

/** The first title that has no placeholders. Only the open page could fill those in. */
export function titleOf({ translate }: Call, titles: readonly (Text | undefined)[]): string {
  const plain = titles.find((title) => title && Object.keys(title.values ?? {}).length === 0);
  return translate(plain?.key ?? 'exports.untitled');
}
