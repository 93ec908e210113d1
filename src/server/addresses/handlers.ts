import type { Db } from '../db/Db.ts';
import { readPage } from '../db/readPage.ts';
import { found } from '../errors/Refusal.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Handlers, Model } from '../operations/Handler.ts';
import { writePhone } from '../text/phone.ts';
import { checkAddress } from './checkAddress.ts';
import { addressesOf, findAddress, readAddresses, writeAddress, type Address } from './queries.ts';
import { storeAddress } from './storeAddress.ts';

const MOST_ADDRESSES = 20;

export const addressHandlers = {
  async listAddresses(call, input) {
    const own = addressesOf(call.db, callerOf(call).id);
    const query = input.prop ? own : own.orderBy('isDefault', 'desc');
    const { rows, total } = await readPage(call.db, query, input, {
      keys: { id: 'id' },
      unique: 'id',
    });
    return { rows: rows.map(toAddress), total };
  },

  async getAddressTerms(call) {
    const { id, name } = callerOf(call);
    const { length: count } = await readAddresses(call.db, id);
    return { count, limit: MOST_ADDRESSES, consignee: name };
  },

  getAddress: async (call, { id }) => toAddress(await requireOwn(call, id)),

  async addAddress(call, input) {
    const memberId = callerOf(call).id;
    const id = await storeAddress(call.db, memberId, checkAddress(call, input));
    if (input.isDefault) await makeDefault(call.db, { id, memberId });
    return toAddress(await requireOwn(call, id));
  },

  async updateAddress(call, input) {
    const address = await requireOwn(call, input.id);
    const details = checkAddress(call, input);
    await call.db.updateTable('addresses').set(details).where('id', '=', address.id).execute();
    if (input.isDefault) await makeDefault(call.db, address);
    return toAddress(await requireOwn(call, address.id));
  },

  async setDefaultAddress(call, { id }) {
    await makeDefault(call.db, await requireOwn(call, id));
    return null;
  },

  async deleteAddress(call, { id }) {
    const { memberId, isDefault } = await requireOwn(call, id);
    await call.db.deleteFrom('addresses').where('id', '=', id).execute();
    const [newest] = isDefault ? await readAddresses(call.db, memberId) : [];
    if (newest) await makeDefault(call.db, newest);
    return null;
  },
} satisfies Partial<Handlers>;

async function requireOwn(call: Call, id: number): Promise<Address> {
  return found(await findAddress(call.db, callerOf(call).id, id));
}

/** In two statements, as the unique index is checked row by row. */
async function makeDefault(
  db: Db,
  { id, memberId }: Pick<Address, 'id' | 'memberId'>,
): Promise<void> {
  const own = db.updateTable('addresses').where('memberId', '=', memberId);
  await own.set({ isDefault: false }).where('isDefault', '=', true).execute();
  await own.set({ isDefault: true }).where('id', '=', id).execute();
}

function toAddress(address: Address): Model<'Address'> {
  const { id, consignee, phone, state, city, district, postcode, street, isDefault } = address;
  const line = writeAddress(address);
  return {
    id,
    consignee,
    phone: writePhone(phone),
    country: 'MY',
    state,
    city,
    district,
    postcode,
    street,
    line,
    isDefault,
  };
}
