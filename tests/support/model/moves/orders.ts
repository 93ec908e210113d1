import { dayOf, MALL_SETTINGS, type Books, type Order } from '../Books.ts';
import { cancel, isBeingRefunded, isPaid, latestPackageOf, restock } from '../lifecycle.ts';
import { call, type Move, type Scene } from '../Step.ts';

const someOrder = ({ dice, books }: Scene, fits: (order: Order) => boolean) =>
  dice.mostly([...books.orders.values()], fits);

/** A step of an order's own member, or now and then of somebody else. */
const byMember =
  (operation: 'cancelOrder' | 'confirmReceipt', from: string, enter: typeof cancel) =>
  (scene: Scene) => {
    const chosen = someOrder(scene, ({ status }) => status === from);
    if (!chosen) return undefined;
    const { id, member, payer } = chosen;
    const no = scene.dice.chance(10) ? scene.someMember() : scene.dice.pick([member, payer]);
    return call(
      scene,
      no,
      operation,
      { id },
      {
        obstacles: ({ orders }) => ({
          'errors.notFound': no !== member && no !== payer,
          'errors.orderMovedOn': orders.get(id)!.status !== from,
        }),
        enter: (books) => enter(books, books.orders.get(id)!),
      },
    );
  };

function ship(scene: Scene) {
  const id = someOrder(scene, ({ status }) => status === 'toShip')?.id;
  if (!id) return undefined;
  const form = { id, courier: 'Pos Laju', trackingNo: `EP${id}MY` };
  return call(scene, scene.dice.pick(scene.company.staff), 'shipOrder', form, {
    obstacles: (books) => ({
      'errors.orderMovedOn': books.orders.get(id)!.status !== 'toShip',
      'errors.refundPending': isBeingRefunded(books, books.orders.get(id)),
    }),
    enter: ({ orders }) =>
      void Object.assign(orders.get(id)!, { status: 'toReceive', isShipped: true }),
  });
}

function restockReturn(scene: Scene) {
  const isReturned = ({ status, holdsStock }: Order) => status === 'refunded' && holdsStock;
  const id = someOrder(scene, isReturned)?.id;
  if (!id) return undefined;
  return call(
    scene,
    scene.dice.pick(scene.company.staff),
    'restockOrder',
    { id },
    {
      obstacles: ({ orders }) => ({ 'errors.orderMovedOn': !isReturned(orders.get(id)!) }),
      enter: (books) => restock(books, books.orders.get(id)!),
    },
  );
}

function rateOn({ now }: Books, { payment }: Order) {
  return payment && dayOf(now) > payment.windowEndsOn ? MALL_SETTINGS.buyBackRate : 100;
}

const askRefund = (rate: number) => (scene: Scene) => {
  const { dice, books: before } = scene;
  const isPackage = dice.chance(25);
  const chosen = someOrder(
    scene,
    (one) => isPaid(one) && rateOn(before, one) === rate && isPackage === !!one.levels,
  );
  if (!chosen) return undefined;
  const { id, member, payer } = chosen;
  const no = dice.chance(5) ? scene.someMember() : dice.pick([member, member, payer]);
  return call(
    scene,
    no,
    'applyForRefund',
    { id, rate, reason: 'Too sweet' },
    {
      obstacles(books) {
        const order = books.orders.get(id)!;
        const latest = order.levels ? latestPackageOf(books, member) : order;
        return {
          'errors.notFound': no !== member,
          'errors.orderMovedOn': !isPaid(order),
          'errors.refundPending': isBeingRefunded(books, order),
          'errors.refundTooLate': dayOf(books.now) > (order.payment?.buyBackEndsOn ?? Infinity),
          'errors.upgradePending': latest?.status === 'awaitingApproval',
          'errors.notLatestPackage': latest !== order,
          'errors.refundChanged': rateOn(books, order) !== rate,
        };
      },
      enter({ orders, applications, now }, { refund }) {
        const order = orders.get(id)!;
        if (order.countsOn! >= dayOf(now)) order.countsOn = undefined;
        const details = { kind: 'refund', orderId: id, rate } as const;
        applications.set(refund!.id, { id: refund!.id, by: no, status: 'pending', ...details });
      },
    },
  );
};

const receive = (_: Books, order: Order) => void (order.status = 'received');

export const orderMoves = {
  orderCancellation: { weight: 3, draw: byMember('cancelOrder', 'unpaid', cancel) },
  shipment: { weight: 10, draw: ship },
  receipt: { weight: 5, draw: byMember('confirmReceipt', 'toReceive', receive) },
  refund: { weight: 7, draw: askRefund(100) },
  buyBack: { weight: 7, draw: askRefund(MALL_SETTINGS.buyBackRate) },
  restock: { weight: 4, draw: restockReturn },
} satisfies Record<string, Move>;
