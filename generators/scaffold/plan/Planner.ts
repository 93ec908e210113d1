import type { PageSource } from '../../language/page.ts';
import type { Endpoint } from '../infer/classify.ts';
import { camelCase } from '../words.ts';

export interface PlannedPage {
  id: string;
  route: string;
  source: PageSource;
}

/** An entry of the menu, with the pages that open from it. */
export interface Screen {
  /** The first is the one that the menu opens. */
  pages: PlannedPage[];
  steps: string[];
  title: string;
  endpoints: Endpoint[];
}

/** Routes that the application has for itself. */
const RESERVED = ['/login', '/ui', '/assets', '/api'];

/** What the pages of one project share while they are planned. */
export class Planner {
  /** The lists that need no input, which can offer the choices for a foreign key. */
  readonly lookups: readonly Endpoint[];
  readonly texts = new Map<string, string>();
  readonly #routes = new Set(RESERVED);
  readonly #ids = new Set(['login']);

  constructor(lookups: readonly Endpoint[]) {
    this.lookups = lookups;
  }

  /** Gives the key of a text. The same words always get the same key. */
  text(group: 'titles' | 'actions' | 'fields', words: string): string {
    const key = `${group}.${camelCase(words) || 'untitled'}`;
    // Braces and `$t(` would be read as placeholders.
    if (!this.texts.has(key)) this.texts.set(key, words.replace(/\{(?=\{)|\$(?=t\()/g, '$& '));
    return key;
  }

  takeRoute(wanted: string): string {
    return take(this.#routes, wanted);
  }

  takeId(wanted: string): string {
    return take(this.#ids, wanted);
  }
}

function take(taken: Set<string>, wanted: string): string {
  let name = wanted;
  for (let count = 2; taken.has(name); count += 1) name = `${wanted}-${count}`;
  taken.add(name);
  return name;
}
