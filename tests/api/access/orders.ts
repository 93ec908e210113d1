import { newAddress, newProduct } from '../../support/server/goods.ts';
import { orderForm } from '../../support/server/orders.ts';
import { TRANSACTION_PASSWORD } from '../../support/server/startTestServer.ts';

export async function records(scene) {
  const { member, owner, admin } = scene;
  const addressId = await newAddress(scene, owner);
  await newAddress(scene, member);
  const goods = { variantId: (await newProduct(scene, { price: 1 })).variantId, quantity: 1 };
  const place = async (more) => owner.get('placeOrder', await orderForm(owner, goods, more));
  const unpaid = await place({ payLater: true });
  const [shipped, cancelled] = [await place({}), await place({ payLater: true })];
  await admin.get('shipOrder', { id: shipped.id, courier: 'Pos Laju', trackingNo: 'EP1MY' });
  await owner.get('cancelOrder', { id: cancelled.id });

  const form = await orderForm(member, goods);
  const transactionPassword = TRANSACTION_PASSWORD;
  const byId = (id) => ({ id });
  const upgrade = { level: 'platinum', goods: [goods], addressId: form.addressId, total: 1 };
  return {
    getSettlement: [addressId, (id) => ({ ...goods, addressId: id })],
    getRegistrationTerms: [addressId, (id) => ({ addressId: id })],
    placeOrder: [addressId, (id) => ({ ...form, addressId: id })],
    getPayOrder: [unpaid.id, byId],
    payOrder: [
      unpaid.id,
      (id) => ({ id, total: unpaid.total, payKind: 'bonus', transactionPassword }),
    ],
    listOrders: [shipped.number, (number) => ({ number }), 'O99999999'],
    getOrder: [shipped.id, byId],
    getTracking: [shipped.id, byId],
    cancelOrder: [unpaid.id, byId],
    confirmReceipt: [shipped.id, byId],
    deleteOrder: [cancelled.id, byId],
    applyForRefund: [shipped.id, (id) => ({ id, rate: 100, reason: 'Not mine' })],
    getUpgradeTerms: [owner.account, (memberNo) => ({ memberNo }), 'M999999'],
    applyForUpgrade: [
      owner.account,
      (memberNo) => ({ ...upgrade, memberNo, transactionPassword }),
      'M999999',
    ],
  };
}
