import type { Insertable } from 'kysely';
import { toHundredths } from '../../../src/contract/amount.ts';
import { moveStock } from '../../../src/server/catalogue/stock.ts';
import type { Context } from '../../../src/server/Context.ts';
import type { Tables } from '../../../src/server/db/Db.ts';

interface Server {
  transact: <Result>(work: (context: Context) => Promise<Result>) => Promise<Result>;
}

type Goods = Partial<Omit<Insertable<Tables['products']>, 'names'>> &
  Partial<{ name: string; price: number; pv: number; stock: number }>;

export const named = (name: string) => ({ 'zh-cn': name, 'zh-tw': name, en: name, ja: name });

export const ADDRESS = {
  consignee: 'Siti Aminah',
  phone: '+60123456789',
  country: 'MY',
  state: 'selangor',
  city: 'Petaling Jaya',
  district: 'Petaling',
  postcode: '47300',
  street: '12, Jalan SS 2/24',
} as const;

export const EAST_ADDRESS = {
  ...ADDRESS,
  ...({ state: 'sarawak', city: 'Kuching', district: 'Kuching', postcode: '93350' } as const),
};

let made = 0;

/** A product with one variant. `price` and `pv` are points; the other details are its columns. */
export function newProduct({ transact }: Server, goods: Goods = {}) {
  const { name = 'White coffee', price = 100, pv = 80, stock = 100, ...columns } = goods;
  return transact(async (context) => {
    const { id: productId } = await context.db
      .insertInto('products')
      .values({
        seriesNo: `T-${(made += 1)}`,
        names: JSON.stringify(named(name)),
        createdAt: context.now,
        ...columns,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    const { id: variantId } = await context.db
      .insertInto('variants')
      .values({
        productId,
        position: 0,
        names: JSON.stringify(named('Box')),
        price: toHundredths(price),
        pv: toHundredths(pv),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    if (stock > 0) await moveStock(context, variantId, stock, 'opening', '');
    return { productId, variantId };
  });
}

/** An address of this member's, by default in West Malaysia. Gives its ID. */
export function newAddress(
  { transact }: Server,
  member: { id: number },
  details: Partial<Insertable<Tables['addresses']>> = {},
) {
  return transact(async ({ db }) => {
    const address = { ...ADDRESS, memberId: member.id, isDefault: false, ...details };
    return (
      await db.insertInto('addresses').values(address).returning('id').executeTakeFirstOrThrow()
    ).id;
  });
}
