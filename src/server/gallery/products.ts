import { fromHundredths, toHundredths } from '../../contract/amount.ts';
import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { DAY, later, MINUTE } from '../time/Clock.ts';
import { dayOf } from '../time/days.ts';
import { draw } from './draw.ts';
import { KINDS, type Kind } from './kinds.ts';
import { roll } from './roll.ts';

export type Product = Model<'DemoProduct'>;
type Occasion = Pick<Call, 'now' | 'translate'>;

/** A prime, so that no page size gives a full last page. */
const COUNT = 137;

/** Each with its price, in percent of the classic's. */
const EDITIONS = { classic: 100, mini: 60, large: 170, premium: 220, twin: 190, boxed: 260 };
const TAGS = ['new', 'popular', 'local', 'gift'] as const;
const DISCOUNTS = [0, 0, 0, 5, 10, 12.5, 20];
const LOW_STOCK = 20;

const GOODS = Object.entries(EDITIONS)
  .flatMap(([edition, percent]) => KINDS.map((kind) => ({ kind, edition, percent })))
  .slice(0, COUNT)
  .map((good, index) => ({ ...good, id: index + 1 }));

/** The invented goods, or those of one kind. Their dates keep their distance from the present. */
export function productsOf(call: Occasion, kind?: Kind): Product[] {
  return GOODS.filter((good) => !kind || good.kind === kind).map((good) => toProduct(call, good));
}

export function stockOf(products: readonly Product[]): { stock: number; stockValue: number } {
  return {
    stock: products.reduce((sum, { stock }) => sum + stock, 0),
    stockValue: fromHundredths(
      products.reduce((sum, { stockValue }) => sum + toHundredths(stockValue), 0n),
    ),
  };
}

function toProduct({ now, translate }: Occasion, good: (typeof GOODS)[number]): Product {
  const { id, kind, edition, percent } = good;
  const code = String(4100 + id * 7).padStart(6, '0');
  const name = translate('demo.productName', {
    kind: translate(`demo.kind.${kind.name}`),
    edition: translate(`demo.edition.${edition}`),
  });
  const price = BigInt(Math.round((kind.price * percent) / 100) * 100 - 10);
  const stock = id % 11 === 4 ? 0 : 1 + roll(`stock ${id}`, id % 6 === 2 ? LOW_STOCK : 1500);
  // From this minute to seven weeks ago, to show each wording of a relative time.
  const updatedAt = later(now, -(now.getTime() % MINUTE) - ((id - 1) % 42) ** 3 * MINUTE);
  const category = translate(`demo.category.${kind.category}`);

  return {
    id,
    code,
    name,
    picture: `data:image/svg+xml;base64,${btoa(draw(kind.shape, kind.color))}`,
    category: kind.category,
    status: id % 13 === 7 ? 'draft' : statusOf(stock),
    price: fromHundredths(price),
    stock,
    stockValue: fromHundredths(price * BigInt(stock)),
    discount: DISCOUNTS[roll(`discount ${id}`, DISCOUNTS.length)] ?? 0,
    featured: roll(`featured ${id}`, 4) === 0,
    listedOn: dayOf(later(updatedAt, -Math.floor((id - 1) ** 2 / 40) * DAY)),
    updatedAt: updatedAt.toISOString(),
    link: `https://shop.example.com/goods/${code}`,
    color: kind.color,
    tags: TAGS.filter((tag) => roll(`${tag} ${id}`, 3) === 0),
    description: translate('demo.description', { name, category, code }),
  };
}

function statusOf(stock: number): Product['status'] {
  if (stock === 0) return 'soldOut';
  return stock <= LOW_STOCK ? 'lowStock' : 'onSale';
}
