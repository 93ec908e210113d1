const OWN = ['page', 'size', 'sort', 'period'] as const;

export type QueryKeys = Record<(typeof OWN)[number], string> & {
  filter: (name: string) => string;
};

/** The block whose keys go without a prefix: a page's first list. */
const MAIN_LIST = 'list';
/** The shell reads this on every page. */
const SHELL_KEYS = ['lang'];

/** The names of a list's state in the URL, clear of `taken`: the page's own parameters. */
export function queryKeys(blockId: string, taken: readonly string[]): QueryKeys {
  const isFree = (name: string): boolean =>
    blockId === MAIN_LIST && !taken.includes(name) && !SHELL_KEYS.includes(name);
  const keyOf = (name: string): string => (isFree(name) ? name : `${blockId}.${name}`);
  return {
    page: keyOf('page'),
    size: keyOf('size'),
    sort: keyOf('sort'),
    period: keyOf('period'),
    filter: (name) => keyOf(OWN.some((own) => own === name) ? `filter.${name}` : name),
  };
}
