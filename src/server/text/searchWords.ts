const MOST_WORDS = 10;

/** The words of a search. Each is to be found anywhere, as Chinese has no spaces. */
export function searchWords(search = ''): string[] {
  return search.normalize('NFKC').split(/\s+/).filter(Boolean).slice(0, MOST_WORDS);
}
