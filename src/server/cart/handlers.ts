import { readOffers, nameOffer, type Offer } from '../catalogue/offers.ts';
import { obstacleToBuying } from '../catalogue/obstacleToBuying.ts';
import { DEFAULT_PAGE_SIZE } from '../db/readPage.ts';
import { found, Refusal } from '../errors/Refusal.ts';
import { findMember } from '../members/findMember.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Handlers } from '../operations/Handler.ts';
import { describeCart } from './describeCart.ts';
import { readCart } from './queries.ts';

const MOST_LINES = 50;
/** The contract's largest `Quantity`. */
const MOST_UNITS = 9999;

export const cartHandlers = {
  getCart: describeCart,

  async listCartLines(call, { page = 1, pageSize = DEFAULT_PAGE_SIZE, order }) {
    const cart = await describeCart(call);
    if (order === 'ascending') cart.rows.reverse();
    return { ...cart, rows: cart.rows.slice((page - 1) * pageSize, page * pageSize) };
  },

  async getCartTerms(call, { variantId }) {
    const offer = await requireOffer(call, variantId);
    const { isOnSale, stock, minimumQuantity } = offer;
    const isSameCountry = offer.country === (await countryOf(call));
    return {
      name: nameOffer(offer, call.language),
      isOnSale,
      isSameCountry,
      stock,
      minimumQuantity,
    };
  },

  async addToCart(call, { variantId, quantity: added }) {
    const memberId = callerOf(call).id;
    const lines = await readCart(call.db, memberId);
    const line = lines.find((one) => one.variantId === variantId);
    if (!line && lines.length >= MOST_LINES)
      throw Refusal.of('errors.cartFull', { limit: MOST_LINES });

    const quantity = (line?.quantity ?? 0) + added;
    const most = Math.min(line?.offer.stock ?? Infinity, MOST_UNITS);
    if (line && quantity > most) {
      throw Refusal.of('errors.cartLineFull', { held: line.quantity, most }, 'quantity');
    }
    // The variant may be in the middle of being erased.
    const variant = call.db.selectFrom('variants').select('id').where('id', '=', variantId);
    found(await variant.forKeyShare().executeTakeFirst());
    await call.db
      .insertInto('cartLines')
      .values({ memberId, variantId, quantity, isSelected: true })
      .onConflict((same) =>
        same.columns(['memberId', 'variantId']).doUpdateSet({ quantity, isSelected: true }),
      )
      .execute();
    return describeCart(call);
  },

  async updateCartLine(call, { id, quantity }) {
    const lines = await readCart(call.db, callerOf(call).id);
    const { offer, quantity: before } = found(lines.find((line) => line.id === id));
    const obstacle = obstacleToBuying(call, { offer, quantity, country: await countryOf(call) });
    // A line that stock has fallen behind may be stepped down, even if one step is not enough.
    const isStepDown = quantity < before && obstacle?.message === 'errors.tooFewInStock';
    if (obstacle && !isStepDown) throw obstacle;
    await call.db.updateTable('cartLines').set({ quantity }).where('id', '=', id).execute();
    return describeCart(call);
  },

  async selectCartLines(call, { ids, isSelected }) {
    await call.db
      .updateTable('cartLines')
      .set({ isSelected })
      .where('memberId', '=', callerOf(call).id)
      .where('id', 'in', ids)
      .execute();
    return describeCart(call);
  },

  async deleteCartLines(call, { ids }) {
    await call.db
      .deleteFrom('cartLines')
      .where('memberId', '=', callerOf(call).id)
      .where('id', 'in', ids)
      .execute();
    return describeCart(call);
  },
} satisfies Partial<Handlers>;

/** Packages are bought by joining or upgrading, so the shop does not know them. */
async function requireOffer({ db }: Call, variantId: number): Promise<Offer> {
  const offer = (await readOffers(db, [variantId])).get(variantId);
  return found(offer?.package === null ? offer : undefined);
}

async function countryOf(call: Call): Promise<string> {
  return found(await findMember(call.db, { id: callerOf(call).id })).country;
}
