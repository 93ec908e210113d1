import { ADDRESS, newAddress, newProduct } from '../../support/server/goods.ts';

const forAll = { sharedBecause: 'The shop is the same for every member.' };

export async function records(scene) {
  const { owner } = scene;
  const addressId = await newAddress(scene, owner);
  const { variantId } = await newProduct(scene);
  const [line] = (await owner.get('addToCart', { variantId, quantity: 2 })).rows;
  return {
    ...{ listGoods: forAll, getGoods: forAll, getCartTerms: forAll, addToCart: forAll },
    getAddress: [addressId, (id) => ({ id })],
    updateAddress: [addressId, (id) => ({ ...ADDRESS, id, street: 'Changed' })],
    setDefaultAddress: [addressId, (id) => ({ id })],
    deleteAddress: [addressId, (id) => ({ id })],
    updateCartLine: [line.id, (id) => ({ id, quantity: 1 })],
    selectCartLines: [line.id, (id) => ({ ids: [id], isSelected: false })],
    deleteCartLines: [line.id, (id) => ({ ids: [id] })],
  };
}

export const lists = { listStockMovements: { input: () => ({ variantId: 1 }) } };
