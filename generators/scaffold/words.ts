import pluralize from 'pluralize';

const ACRONYMS =
  /^(id|ip|url|uri|uuid|api|http|https|json|xml|csv|pdf|sms|ssl|tls|dns|cpu|ldap|sid)$/;

/** The lower-case words of a name in any style: `petId`, `pet_id` and `PET-ID` are alike. */
export function wordsOf(name: string): string[] {
  return name
    .replace(/(\p{Ll}|\p{N})(\p{Lu})/gu, '$1 $2')
    .replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== '');
}

/** A name with its style taken away, for comparing. */
export function plainName(name: string): string {
  return wordsOf(name).join('');
}

/** The first of `wanted`, which are plain names in order of preference, that is among `names`. */
export function findName(names: Iterable<string>, wanted: readonly string[]): string | undefined {
  const byPlainName = new Map([...names].reverse().map((name) => [plainName(name), name]));
  return wanted.map((one) => byPlainName.get(one)).find((name) => name !== undefined);
}

/** A name as a person would write it: `ownerId` as "Owner ID". */
export function humanise(name: string): string {
  const words = wordsOf(name).map((word) => (ACRONYMS.test(word) ? word.toUpperCase() : word));
  const text = words.join(' ') || name;
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function camelCase(name: string): string {
  return wordsOf(name)
    .map((word, index) => (index === 0 ? word : word.charAt(0).toUpperCase() + word.slice(1)))
    .join('');
}

/** A name that is safe in a route and as a file's name. */
export function slug(name: string): string {
  return wordsOf(name).join('-') || 'page';
}

function inflect(name: string, change: (word: string) => string): string {
  const words = wordsOf(name);
  const last = words.pop() ?? '';
  return [...words, /^[a-z]+$/.test(last) ? change(last) : last].join(' ');
}

export const singular = (name: string): string => inflect(name, pluralize.singular);
export const plural = (name: string): string => inflect(name, pluralize.plural);
