import { readPath } from '../../../src/contract/json.ts';
import type { Dice } from '../model/Dice.ts';
import { TRANSACTION_PASSWORD as transactionPassword } from './foundCompany.ts';
import type { Company, Member } from './foundCompany.ts';
import type { Life, Request } from './Life.ts';

/** What a move may choose from. The lists hold what was acknowledged and awaits its next step. */
export interface Scene extends Company {
  dice: Dice;
  applications: number[];
  orders: { id: number; by: Member }[];
}

export interface Operation extends Request {
  /** Notes a success, and gives the line that `records` must have for it. */
  enter: (data: unknown) => string;
}

interface Move {
  draw: (scene: Scene, life: Life) => Operation | undefined | Promise<Operation | undefined>;
  /** A query with a `line` for each such operation that the database holds. */
  records: string;
}

const idOf = (data: unknown, path = 'id'): number => Number(readPath(data, path));

function take<Item>(items: Item[], dice: Dice): Item | undefined {
  return items.splice(dice.below(items.length), 1)[0];
}

const transfer: Move = {
  draw({ dice, members }) {
    const [by, to, points] = [dice.pick(members), dice.pick(members), 10 + 10 * dice.below(30)];
    return {
      by,
      path: '/app/transferPointsApiService/save.do',
      body: { toMemberNo: to.account, kind: 'bonus', points, transactionPassword },
      enter: (data) => `${idOf(data)} ${by.id} ${to.id} ${points * 100}`,
    };
  },
  records: `select concat_ws(' ', id, from_id, to_id, points) as line from transfers`,
};

const conversion: Move = {
  draw({ dice, members }) {
    const [by, amount] = [dice.pick(members), 1 + dice.below(300_00)];
    const direction = dice.pick(['bonusToOrder', 'orderToBonus']);
    return {
      by,
      path: '/app/switchPointsApiService/save.do',
      body: { direction, points: amount / 100, transactionPassword },
      enter: (data) => `${idOf(data)} ${by.id} ${direction} ${amount}`,
    };
  },
  records: `select concat_ws(' ', id, member_id, direction, points) as line from conversions`,
};

const withdrawal: Move = {
  draw({ dice, members, applications }) {
    const [by, points] = [dice.pick(members), 100 + 10 * dice.below(30)];
    return {
      by,
      path: '/app/applyPayApiService/save.do',
      body: { accountId: by.accountId, points, transactionPassword },
      enter(data) {
        applications.push(idOf(data));
        return `${idOf(data)} ${by.id} ${points * 100}`;
      },
    };
  },
  records: `select concat_ws(' ', id, member_id, points) as line
    from withdrawals join applications using (id)`,
};

const order: Move = {
  async draw({ dice, members, variantId, orders }, life) {
    const by = dice.pick(members);
    const goods = { variantId, quantity: 1 + dice.below(3), addressId: by.addressId };
    const seen = await life.send({ by, path: '/app/settleOrderService/goSettle.do', body: goods });
    if (!seen) return undefined;
    const [lines, total] = [readPath(seen.data, 'seenLines'), readPath(seen.data, 'quote.total')];
    return {
      by,
      path: '/app/settleOrderService/save.do',
      body: { ...goods, lines, total, payKind: 'order', transactionPassword },
      enter(data) {
        orders.push({ id: idOf(data), by });
        return `${idOf(data)} ${by.id} ${Math.round(Number(total) * 100)}`;
      },
    };
  },
  records: `select concat_ws(' ', orders.id, member_id, points) as line
    from orders left join payments on order_id = orders.id`,
};

const refund: Move = {
  draw({ dice, orders, applications }) {
    const chosen = take(orders, dice);
    return (
      chosen && {
        by: chosen.by,
        path: '/app/orderPlusService/applyRefund.do',
        body: { id: chosen.id, rate: 100, reason: 'Too sweet' },
        enter(data) {
          applications.push(idOf(data, 'refund.id'));
          return `${idOf(data, 'refund.id')} ${chosen.id}`;
        },
      }
    );
  },
  records: `select concat_ws(' ', id, order_id) as line from refunds`,
};

const decision = (verb: string, status: string, more = {}): Move => ({
  draw({ dice, admin, applications }) {
    const id = take(applications, dice);
    if (id === undefined) return undefined;
    const path = `/app/approvalService/${verb}.do`;
    return { by: admin, path, body: { id, ...more }, enter: () => String(id) };
  },
  records: `select id::text as line from applications where status = '${status}'`,
});

const grant: Move = {
  draw({ dice, admin, members }) {
    const [to, amount] = [dice.pick(members), 1 + dice.below(500_00)];
    return {
      by: admin,
      path: '/app/grantService/save.do',
      body: { memberNo: to.account, kind: 'order', points: amount / 100, reason: 'Contest' },
      enter: (data) => `${idOf(data)} ${to.id} ${amount}`,
    };
  },
  records: `select concat_ws(' ', id, member_id, amount) as line from grants where reason = 'Contest'`,
};

export const moves = {
  ...{ transfer, conversion, withdrawal, order, refund, grant },
  approval: decision('approve', 'approved'),
  rejection: decision('reject', 'rejected', { reason: 'Unclear' }),
};

export type Kind = keyof typeof moves;

/** The moves take turns in this order, so that even a short run has each. */
export const TURNS: Kind[] = [
  ...(['order', 'transfer', 'withdrawal', 'conversion', 'order', 'approval', 'grant'] as const),
  ...(['withdrawal', 'transfer', 'refund', 'rejection', 'order', 'approval'] as const),
];
