/** The characters of a national standard, read from the decoder of its encoding. */
function repertoire(encoding: string, first: number, last: number, leastLowByte = 0x40): string[] {
  const decoder = new TextDecoder(encoding);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index)
    .filter((code) => code % 256 >= leastLowByte)
    .map((code) => decoder.decode(Uint8Array.of(code >> 8, code % 256)));
}

const simplified = new Set(repertoire('gbk', 0xb0a1, 0xf7fe, 0xa1));
const rareTraditional = repertoire('big5', 0xc940, 0xf9d5).filter((one) => !simplified.has(one));
const kana = [...repertoire('shift_jis', 0x829f, 0x8396), '々'];

/**
 * GB 2312, Big5 and JIS X 0208. The second levels of the last two are full of other languages'
 * forms, so a rare character that a text rightly needs may have to be added here by itself.
 */
const WRITTEN_IN: Record<string, Set<string>> = {
  en: new Set(),
  'zh-cn': simplified,
  'zh-tw': new Set([...repertoire('big5', 0xa440, 0xc67e), ...rareTraditional, ...'滙莪']),
  ja: new Set([...repertoire('shift_jis', 0x889f, 0x9872), ...kana, ...'琥珀']),
};

export const CHINESE_OR_JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;

/** The Han characters and kana in a text that its language does not write with. */
export function foreignCharacters(text: string, language: string): string[] {
  const own = WRITTEN_IN[language]!;
  return [...new Set(text.match(CHINESE_OR_JAPANESE))].filter((character) => !own.has(character));
}
