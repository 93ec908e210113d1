import { isDeepStrictEqual } from 'node:util';
import type { Input } from '../../../../src/server/operations/Handler.ts';
import { TRANSACTION_PASSWORD as transactionPassword } from '../../server/startTestServer.ts';
import { lacks, MALL_SETTINGS, MINUTE } from '../Books.ts';
import type { Bill, Books, Line, Member, Order } from '../Books.ts';
import { pay, place } from '../lifecycle.ts';
import { billFor, obstaclesToBuying, partsOf, type Method } from '../pricing.ts';
import { call, type Move, type Scene } from '../Step.ts';

const PAY_KINDS = ['bonus', 'order', 'shopping', 'consumption', 'repeat'] as const;

const isPayable = ({ now }: Books, { status, expiresAt }: Order) =>
  status === 'unpaid' && now < expiresAt!;

function someLine({ dice, books }: Scene): Line {
  const inShop = [...books.products.values()].filter(({ isPackage }) => !isPackage);
  const { variantId, stock } = dice.pick(inShop);
  return { variantId, quantity: dice.chance(4) ? stock + 1 : 1 + dice.below(3) };
}

function cartOf(books: Books, no: string): Line[] {
  return [...books.members.get(no)!.cart].flatMap(([variantId, { quantity }]) => {
    const { isOnSale, stock } = books.products.get(variantId)!;
    return isOnSale && stock > 0 ? { variantId, quantity } : [];
  });
}

/** Mostly within the bill's bounds, often on one, and now and then a hundredth beyond. */
function someMethod({ dice }: Scene, bill: Bill): Method {
  const within = (least: number, most: number) =>
    dice.chance(4)
      ? Math.max(dice.pick([least - 1, most + 1]), 0)
      : dice.pick([least, most, least + dice.below(most - least + 1)]);
  return {
    payKind: dice.pick(PAY_KINDS),
    voucher: within(bill.voucherLeast, bill.voucherMost),
    advertising: within(0, bill.advertisingMost),
  };
}

const methodForm = ({ payKind, voucher, advertising }: Method) => ({
  payKind: payKind as Input<'payOrder'>['payKind'],
  ...{ voucher: voucher / 100, advertising: advertising / 100, transactionPassword },
});

const obstaclesToPaying = (payer: Member, bill: Bill, method: Method) => ({
  'order.repeatWithVoucher': method.payKind === 'repeat' && bill.requiresVoucher,
  'order.tooFewVouchers': method.voucher < bill.voucherLeast,
  'order.tooManyVouchers': method.voucher > bill.voucherMost,
  'order.tooMuchAdvertising': method.advertising > bill.advertisingMost,
  'errors.insufficientPoints': lacks(payer, partsOf(bill, method)),
});

function order(scene: Scene, no: string, line?: Line) {
  const { dice } = scene;
  const linesIn = (books: Books) => (line ? [line] : cartOf(books, no));
  const billIn = (books: Books) => billFor(books, books.members.get(no)!, linesIn(books));
  const seen = billIn(scene.books);
  const total = dice.chance(4) ? Math.max(seen.total - 1, 0) : seen.total;
  const method = dice.chance(70) ? someMethod(scene, seen) : undefined;
  const owner = dice.chance(4) ? scene.someMember() : no;
  const form = {
    ...line,
    ...(method ? methodForm(method) : { payLater: true }),
    addressId: scene.books.members.get(owner)!.addressId,
    lines: seen.lines.map((one) => ({ ...one, price: one.price / 100, pv: one.pv / 100 })),
    total: total / 100,
  };
  return call(scene, no, 'placeOrder', form, {
    obstacles(books) {
      const [member, bill] = [books.members.get(no)!, billIn(books)];
      const unpaid = [...books.orders.values()].filter(
        (one) => one.member === no && isPayable(books, one),
      );
      return {
        ...obstaclesToBuying(books, bill.lines, member),
        ...(method && obstaclesToPaying(member, bill, method)),
        'order.nothingSelected': bill.lines.length === 0,
        'order.tooManyUnpaid': unpaid.length >= MALL_SETTINGS.mostUnpaid,
        'order.unknownAddress': owner !== no,
        'errors.priceChanged': bill.total !== total || !isDeepStrictEqual(bill.lines, seen.lines),
      };
    },
    enter(books, { id, payFailure }, isAlone) {
      const expiresAt = books.now + MALL_SETTINGS.unpaidMinutes * MINUTE;
      const placed = place(books, {
        ...seen,
        id,
        member: no,
        payer: no,
        status: 'unpaid',
        expiresAt,
      });
      if (!line) for (const one of seen.lines) books.members.get(no)!.cart.delete(one.variantId);
      // In a race her points may go between the placing and the payment, which then fails alone.
      if (method && (isAlone || !payFailure))
        pay(books, placed, method.payKind, partsOf(seen, method));
      return { status: placed.status, total: seen.total / 100, pv: seen.pv / 100 };
    },
  });
}

function orderCart(scene: Scene) {
  const { dice, books, someMember } = scene;
  const no = dice.mostly([...books.members.values()], ({ cart }) => cart.size > 0)?.no;
  return order(scene, no ?? someMember());
}

function addToCart(scene: Scene) {
  const { dice, books: before, someMember } = scene;
  const shoppers = [...before.members.values()].filter(({ cart }) => cart.size > 0);
  const no = shoppers.length > 0 && dice.chance(50) ? dice.pick(shoppers).no : someMember();
  const line = someLine(scene);
  const { variantId } = line;
  const quantityIn = ({ members }: Books) =>
    line.quantity + (members.get(no)!.cart.get(variantId)?.quantity ?? 0);
  return call(scene, no, 'addToCart', line, {
    obstacles: (books) => ({
      ...obstaclesToBuying(books, [line]),
      'errors.cartLineFull': quantityIn(books) > books.products.get(variantId)!.stock,
    }),
    enter(books, { rows }) {
      const { id } = rows.find((row) => row.variantId === variantId)!;
      books.members.get(no)!.cart.set(variantId, { id, quantity: quantityIn(books) });
    },
  });
}

function payOrder(scene: Scene) {
  const { dice, books: before } = scene;
  const fromShop = [...before.orders.values()].filter(({ levels }) => !levels);
  const chosen = dice.mostly(
    fromShop,
    (one) => isPayable(before, one) || (one.status === 'unpaid' && dice.chance(30)),
  );
  if (!chosen) return undefined;
  const { id } = chosen;
  const no = dice.chance(8) ? scene.someMember() : chosen.payer;
  const method = someMethod(scene, chosen);
  return call(
    scene,
    no,
    'payOrder',
    { id, total: chosen.total / 100, ...methodForm(method) },
    {
      obstacles: (books) => ({
        ...obstaclesToPaying(books.members.get(no)!, chosen, method),
        'errors.notFound': no !== chosen.payer,
        'errors.orderExpired': !books.orders.get(id)!.payment && books.now >= chosen.expiresAt!,
        'errors.orderMovedOn': books.orders.get(id)!.status !== 'unpaid',
      }),
      enter: (books) => pay(books, books.orders.get(id)!, method.payKind, partsOf(chosen, method)),
    },
  );
}

export const buyingMoves = {
  addToCart: { weight: 12, draw: addToCart },
  cartOrder: { weight: 9, draw: orderCart },
  buyNow: { weight: 24, draw: (scene) => order(scene, scene.someMember(), someLine(scene)) },
  payment: { weight: 12, draw: payOrder },
} satisfies Record<string, Move>;
