import type { PointKind } from '../../../../src/server/ledger/accounts.ts';
import { TRANSACTION_PASSWORD as transactionPassword } from '../../server/startTestServer.ts';
import { add, applicationsOf, DAY, dayOf, isPending, KINDS, lacks } from '../Books.ts';
import { share, sum, WALLET_RULES as RULES, type Books } from '../Books.ts';
import { call, type Move, type Scene } from '../Step.ts';

const hasPending = (books: Books, kind: 'withdrawal' | 'remittance', no: string) =>
  applicationsOf(books, kind).some((one) => isPending(one) && one.by === no);

function transfer(scene: Scene) {
  const { dice, books, someMember } = scene;
  const parties = [someMember(), dice.pick([...books.members.keys()])];
  const [from, to] = (dice.chance(50) ? parties : parties.reverse()) as [string, string];
  const kind = dice.pick(['bonus', 'order', 'shopping'] as const);
  const points = dice.pick([10, 25, 30, 70, 150, 330, 510, 1010]);
  const form = { toMemberNo: to, kind, points, transactionPassword };
  return call(scene, from, 'sendTransfer', form, {
    obstacles: ({ members }) => ({
      'wallet.owesAwards': members.get(from)!.owed > 0,
      'transfer.toSelf': from === to,
      'transfer.recipientFrozen': members.get(to)!.isFrozen,
      'transfer.belowMinimum': points < RULES.transferMinimum,
      'transfer.notMultiple': points % RULES.transferMultiple !== 0,
      'errors.insufficientPoints': lacks(members.get(from)!, { [kind]: points * 100 }),
    }),
    enter({ members }) {
      const fee = share(points * 100, RULES.transferFeeRate);
      members.get(from)!.points[kind] -= points * 100;
      members.get(to)!.points[kind] += points * 100 - fee;
      return { fee: fee / 100 };
    },
  });
}

function convert(scene: Scene) {
  const no = scene.someMember();
  const amount = 1 + scene.dice.below(800_00);
  const direction = scene.dice.pick(['bonusToOrder', 'orderToBonus'] as const);
  const gain = direction === 'bonusToOrder' ? amount : -amount;
  const change = { bonus: -gain, order: gain };
  const total = ({ members, now }: Books) =>
    amount + (members.get(no)!.converted.get(dayOf(now)) ?? 0);
  const form = { direction, points: amount / 100, transactionPassword };
  return call(scene, no, 'convertPoints', form, {
    obstacles: (books) => ({
      'errors.insufficientPoints': lacks(books.members.get(no)!, change, -1),
      'conversion.exceedsDailyCap': total(books) > RULES.conversionDailyCap * 100,
    }),
    enter(books) {
      books.members.get(no)!.converted.set(dayOf(books.now), total(books));
      add(books.members.get(no)!, change);
    },
  });
}

function withdraw(scene: Scene) {
  const { dice, someMember } = scene;
  const no = someMember();
  const owner = dice.chance(8) ? someMember() : no;
  const points = dice.pick([80, 100, 100, 120, 130, 140, 180, 260, 340, 480, 620, 920]);
  const held = { bonus: points * 100 };
  const outToday = (books: Books) =>
    applicationsOf(books, 'withdrawal').filter(
      ({ by, day, status, payout }) =>
        by === no &&
        day === dayOf(books.now) &&
        (status === 'pending' || (status === 'approved' && payout !== 'failed')),
    );
  const form = {
    accountId: scene.books.members.get(owner)!.accountId,
    points,
    transactionPassword,
  };
  return call(scene, no, 'applyForWithdrawal', form, {
    obstacles: (books) => ({
      'wallet.owesAwards': books.members.get(no)!.owed > 0,
      'errors.alreadyPending': hasPending(books, 'withdrawal', no),
      'withdrawal.unknownAccount': owner !== no,
      'withdrawal.belowMinimum': points < RULES.withdrawalMinimum,
      'withdrawal.notMultiple': points % RULES.withdrawalMultiple !== 0,
      'withdrawal.exceedsBonus': lacks(books.members.get(no)!, held),
      'withdrawal.exceedsDailyCap':
        points + sum(outToday(books).map((one) => one.points)) > RULES.withdrawalDailyCap,
    }),
    enter({ members, applications, now }, { id }) {
      add(members.get(no)!, held, -1);
      const details = { kind: 'withdrawal', points, held, day: dayOf(now) } as const;
      applications.set(id, { id, by: no, status: 'pending', ...details });
      return { payout: (held.bonus - share(held.bonus, RULES.withdrawalFeeRate)) / 100 };
    },
  });
}

export const isCredited = (books: Books, reference: string) =>
  applicationsOf(books, 'remittance').some(
    (one) => one.status === 'approved' && one.reference === reference,
  );

function remit(scene: Scene) {
  const { dice } = scene;
  const no = scene.someMember();
  const { receipt, isCenter } = scene.books.members.get(no)!;
  const earlier = applicationsOf(scene.books, 'remittance').at(-1)?.reference;
  const reference = (dice.chance(30) && earlier) || `MB${1000 + dice.below(1e6)}`;
  const kind = dice.pick(['order', 'order', 'shopping', 'shopping', 'declaration'] as const);
  const amount = 1 + dice.below(3000_00);
  const typed = dice.chance(50) ? reference : `00-${reference.toLowerCase()}`;
  const form = { kind, amount: amount / 100, reference: typed, receipt };
  return call(scene, no, 'reportRemittance', form, {
    obstacles: (books) => ({
      'errors.alreadyPending': hasPending(books, 'remittance', no),
      'remittance.centersOnly': kind === 'declaration' && !isCenter,
      'errors.referenceCredited': isCredited(books, reference),
    }),
    enter({ applications }, { id }) {
      const details = { kind: 'remittance', reference, credit: { [kind]: amount } } as const;
      applications.set(id, { id, by: no, status: 'pending', ...details });
    },
  });
}

const someGrant = (sign: 1 | -1) => (scene: Scene) => {
  const { dice, books, someMember } = scene;
  // A refund then finds its bundled points gone.
  const refunding = applicationsOf(books, 'refund').findLast(isPending)?.by;
  if (sign < 0 && refunding && dice.chance(50)) {
    return grant(scene, refunding, 'voucher', 0 - books.members.get(refunding)!.points.voucher);
  }
  const kind = dice.pick(KINDS);
  const most = kind === 'voucher' || kind === 'advertising' ? 200_00 : 3500_00;
  return grant(scene, someMember(), kind, dice.chance(10) ? 0 : sign * dice.below(most));
};

function grant(scene: Scene, to: string, kind: PointKind, amount: number) {
  const [by, size, points] = [
    scene.dice.pick(scene.company.staff),
    Math.abs(amount),
    { [kind]: amount },
  ];
  function mustWait({ grants, now }: Books) {
    const alone = [...grants.values()].filter(
      (one) => one.by === by && one.to === to && one.status === 'direct' && one.at > now - DAY,
    );
    return size + sum(alone.map((one) => one.size)) > RULES.grantThreshold * 100;
  }
  const form = { memberNo: to, kind, points: amount / 100, reason: 'Contest' };
  return call(scene, by, 'requestGrant', form, {
    obstacles: (books) => ({
      'grant.zero': size === 0,
      'errors.insufficientPoints': !mustWait(books) && lacks(books.members.get(to)!, points, -1),
    }),
    enter(books, { id }) {
      const status = mustWait(books) ? 'pending' : 'direct';
      books.grants.set(id, { id, by, to, at: books.now, points, size, status });
      if (status === 'direct') add(books.members.get(to)!, points);
      return { status: status === 'direct' ? 'approved' : 'pending' };
    },
  });
}

function decideGrant(scene: Scene) {
  const { dice } = scene;
  const chosen = dice.mostly([...scene.books.grants.values()], isPending);
  if (!chosen) return undefined;
  const { id, to, points } = chosen;
  const [by, isConfirmed] = [dice.pick(scene.company.staff), dice.chance(80)];
  return call(
    scene,
    by,
    isConfirmed ? 'confirmGrant' : 'declineGrant',
    { id },
    {
      obstacles: ({ grants, members }) => ({
        'errors.alreadyDecided': !isPending(grants.get(id)!),
        'errors.secondAdministrator': isConfirmed && by === chosen.by,
        'errors.insufficientPoints': isConfirmed && lacks(members.get(to)!, points, -1),
      }),
      enter({ grants, members }) {
        grants.get(id)!.status = 'decided';
        if (isConfirmed) add(members.get(to)!, points);
      },
    },
  );
}

export const walletMoves = {
  transfer: { weight: 12, draw: transfer },
  conversion: { weight: 6, draw: convert },
  withdrawal: { weight: 14, draw: withdraw },
  remittance: { weight: 6, draw: remit },
  grant: { weight: 10, draw: someGrant(1) },
  correction: { weight: 5, draw: someGrant(-1) },
  grantDecision: { weight: 4, draw: decideGrant },
} satisfies Record<string, Move>;
