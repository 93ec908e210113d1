import { productForm } from '../products.ts';
import { call, type Move, type Scene } from '../Step.ts';

function changeProduct(scene: Scene) {
  const { dice, books, company } = scene;
  const inShop = [...books.products.values()].filter(({ isPackage }) => !isPackage);
  const product = inShop.find(({ isOnSale }) => !isOnSale) ?? dice.pick(inShop);
  const { variantId } = product;
  const version = Math.max(product.version - Number(dice.chance(25)), 1);
  const price = Math.max(product.price + dice.below(10_01) - 5_00, 1);
  const changes = { price, isOnSale: dice.chance(75) };
  const form = productForm({ ...product, ...changes, version }, `P-${variantId}`);
  return call(scene, dice.pick(company.staff), 'saveProduct', form, {
    obstacles: ({ products }) => ({
      'errors.productChanged': products.get(variantId)!.version !== version,
    }),
    enter: ({ products }) =>
      void Object.assign(products.get(variantId)!, changes, { version: version + 1 }),
  });
}

function adjustStock(scene: Scene) {
  const { dice, books, company } = scene;
  const all = [...books.products.values()];
  const { variantId: id, stock } = dice.mostly(all, (one) => one.stock < 3) ?? dice.pick(all);
  const change = dice.pick(stock < 3 ? [-stock - 1, 10, 30, 30] : [-stock - 1, 2 - stock, 5]);
  return call(
    scene,
    dice.pick(company.staff),
    'adjustStock',
    { id, change, reason: 'Count' },
    {
      obstacles: ({ products }) => ({
        'errors.stockBelowZero': products.get(id)!.stock + change < 0,
      }),
      enter: ({ products }) => ({ stock: (products.get(id)!.stock += change) }),
    },
  );
}

function freeze(scene: Scene) {
  const { dice, books, company } = scene;
  const frozen = [...books.members.values()].find(({ isFrozen }) => isFrozen);
  const memberNo = frozen?.no ?? scene.someMember();
  const isUnknown = dice.chance(35);
  const status = frozen ? 'active' : 'frozen';
  const form = { memberNo: isUnknown ? 'M0' : memberNo, status, reason: 'Inquiry' } as const;
  return call(scene, dice.pick(company.staff), 'setMemberStatus', form, {
    obstacles: () => ({ 'errors.unknownMember': isUnknown, 'errors.notFound': isUnknown }),
    enter({ members }) {
      members.get(memberNo)!.isFrozen = !frozen;
      company.noteFrozen(memberNo, !frozen);
    },
  });
}

export const administrationMoves = {
  productChange: { weight: 4, draw: changeProduct },
  stockChange: { weight: 5, draw: adjustStock },
  freeze: { weight: 4, draw: freeze, neverRaces: true },
} satisfies Record<string, Move>;
