import type { Project } from '../../../generators/project/Project.ts';
import { mapChildren } from '../../../src/contract/schema.ts';
import { englishWords, withoutCodes } from './englishWords.ts';
import { CHINESE_OR_JAPANESE, foreignCharacters } from './foreignCharacters.ts';

const LEAK = /\b(undefined|null|NaN|Infinity)\b|\[object |Invalid Date|\{\{|\$t\(|\d-\d\dT\d\d:/g;
const CAMEL_CASE = /\b[a-z]{2,}(?:[A-Z][a-z]+)+\b/g;

/** Finds what does not belong in the texts on a screen of one language. */
export class Proofreader {
  readonly #language: string;
  readonly #key: RegExp;
  readonly #rawValues: Set<unknown>;
  readonly #ownTexts: Set<string>;
  readonly #otherTexts: Set<string>;
  /** Longest first, so that a name goes before a part of it does. */
  readonly #rightAsTheyAre: string[];

  /** `written` is what users have typed, which may be in any language. */
  constructor(project: Project, language: string, written: string[]) {
    const own = project.texts[language]!;
    const areas = new Set(Object.keys(own).map((key) => key.split('.')[0]));
    this.#language = language;
    this.#key = new RegExp(`(?<![\\w.-])(${[...areas].join('|')})(\\.\\w+)+`, 'g');
    this.#rawValues = new Set(valuesOf(project));
    this.#ownTexts = new Set(Object.values(own));
    this.#otherTexts = new Set(Object.values(project.texts).flatMap((one) => Object.values(one)));
    // A text of this language may quote a brand or some code. The test of the locales judges those.
    const quoting = [...this.#ownTexts]
      .flatMap((text) => text.split(/\{\{.*?\}\}|\n/))
      .filter((part) => /[a-z]{2}/.test(part) && this.#judge(part).length > 0);
    this.#rightAsTheyAre = [...new Set([...written, ...quoting].map((text) => text.trim()))]
      .filter((text) => /\p{L}./u.test(text))
      .sort((a, b) => b.length - a.length);
  }

  faultsIn(text: string): string[] {
    if (this.#ownTexts.has(text) || this.#judge(text).length === 0) return [];
    const isShortened = (known: string) => known.startsWith(text.slice(0, -1));
    if (text.endsWith('…') && this.#rightAsTheyAre.some(isShortened)) return [];
    let rest = text;
    for (const known of this.#rightAsTheyAre) {
      if (rest.includes(known)) rest = rest.replace(asWholeWords(known), ' ');
    }
    return this.#judge(rest).map((fault) => `${fault} in "${text.slice(0, 120)}"`);
  }

  #judge(text: string): string[] {
    const words = withoutCodes(text);
    const isCopy = this.#otherTexts.has(text) && !this.#ownTexts.has(text);
    const found = {
      'raw key': words.match(this.#key),
      'raw value': this.#rawValues.has(text) ? [text] : words.match(CAMEL_CASE),
      leak: text.match(LEAK),
      'foreign character': foreignCharacters(text, this.#language),
      English: this.#language === 'en' ? [] : englishWords(text),
      'another language’s text': isCopy && text.match(CHINESE_OR_JAPANESE) ? [text] : [],
    };
    const [kind, what] = Object.entries(found).find(([, some]) => some?.length) ?? [];
    return what ? [`${kind} (${what.slice(0, 5).join(' ')})`] : [];
  }
}

/** Every word that the contract or a dictionary has as a value, which people see by its label. */
function valuesOf({ contract, dictionaries }: Project): unknown[] {
  const schemas = [...contract.operations.values()].flatMap(({ input, answers }) => [
    input,
    answers[200]?.schema ?? {},
  ]);
  for (const schema of schemas) mapChildren(schema, (child) => (schemas.push(child), child));
  return [
    ...schemas.flatMap((schema) => schema.enum ?? []),
    ...Object.values(dictionaries).flatMap((options) => options.map(({ value }) => value)),
    ...['true', 'false'],
  ].filter((value) => /^[a-z]{2}/.test(String(value)));
}

function asWholeWords(text: string): RegExp {
  const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(
    literal.replace(/^\w/, '(?<![A-Za-z])$&').replace(/\w$/, '$&(?![A-Za-z])'),
    'g',
  );
}
