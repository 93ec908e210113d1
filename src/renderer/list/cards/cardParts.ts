import type { Column } from '../../../contract/page/display.ts';

type Role = Exclude<NonNullable<Column['card']>, 'none'>;

/** The columns at each place of a card. Those with no place are its labelled `lines`. */
export type CardParts = Record<Role | 'lines', Column[]>;

/** Deals columns out over a card. Where the page gives no places, the formats suggest them. */
export function cardParts(columns: readonly Column[]): CardParts {
  const roles = new Map(columns.map((column) => [column, column.card]));
  const isGuessed = columns.every(({ card }) => card === undefined || card === 'none');
  function guess(role: Role, fits: (column: Column) => boolean): void {
    const column = columns.find((one) => roles.get(one) === undefined && fits(one));
    if (column && ![...roles.values()].includes(role)) roles.set(column, role);
  }

  if (isGuessed) {
    guess('image', ({ format }) => format === 'image');
    guess('badge', ({ format }) => format === 'tag');
  }
  guess('title', ({ format }) => format === 'text');
  guess('title', () => true);

  const at = (role: Role | undefined): Column[] => columns.filter((one) => roles.get(one) === role);
  return {
    image: at('image'),
    title: at('title'),
    subtitle: at('subtitle'),
    badge: at('badge'),
    figure: at('figure'),
    note: at('note'),
    control: at('control'),
    lines: at(undefined),
  };
}
