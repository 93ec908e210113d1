import type { Project } from '../../../generators/project/Project.ts';
import type { TextKey } from '../../contract/page/basics.ts';
import { createTranslator } from '../../contract/text/createTranslator.ts';
import { matchLanguage } from '../../contract/text/matchLanguage.ts';

export type Translate = (key: TextKey, values?: Readonly<Record<string, unknown>>) => string;

/** More than any browser sends. It bounds the work that one header can ask for. */
const MOST_TAGS = 12;
/** Matching tags is slow, and browsers send few different headers, so this many are remembered. */
const MOST_HEADERS = 200;

/** A project's texts, in the language that each caller asks for. */
export class Languages {
  readonly #offered: string[];
  readonly #chosen = new Map<string, string>();
  readonly #fallback: string;
  readonly #translator: ReturnType<typeof createTranslator>;

  constructor({ texts, defaultLanguage }: Pick<Project, 'texts' | 'defaultLanguage'>) {
    this.#offered = Object.keys(texts);
    this.#fallback = defaultLanguage;
    this.#translator = createTranslator(texts, defaultLanguage);
  }

  /** The offered language that an `Accept-Language` header likes best, or else the default. */
  choose(header = ''): string {
    const language = this.#chosen.get(header) ?? this.#weigh(header);
    if (this.#chosen.size >= MOST_HEADERS) this.#chosen.clear();
    this.#chosen.set(header, language);
    return language;
  }

  #weigh(header: string): string {
    const wishes = header.split(',', MOST_TAGS).map((wish) => {
      const [tag = '', weight = '1'] = wish.split(/;\s*q=/i);
      return { language: matchLanguage(tag, this.#offered), weight: Number(weight) };
    });
    const [best] = wishes
      .filter(({ language, weight }) => language !== undefined && weight > 0)
      .sort((a, b) => b.weight - a.weight);
    return best?.language ?? this.#fallback;
  }

  translate(language: string): Translate {
    // Under `replace`, a placeholder's name cannot be taken for one of i18next's options.
    // A text that is nested with `$t()` takes its language from there too.
    return (key, values = {}) =>
      this.#translator.t(key, { lng: language, replace: { ...values, lng: language } });
  }
}
