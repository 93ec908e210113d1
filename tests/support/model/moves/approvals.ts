import { add, dayOf, isPending, type Books } from '../Books.ts';
import { cancel, pay, refund } from '../lifecycle.ts';
import { call, type Move, type Scene } from '../Step.ts';
import { isCredited } from './wallet.ts';

type Outcome = 'approved' | 'rejected' | 'cancelled';

function obstaclesTo(books: Books, id: number, outcome: Outcome) {
  const one = books.applications.get(id)!;
  return {
    'errors.alreadyDecided': !isPending(one),
    'errors.referenceCredited':
      outcome === 'approved' && one.kind === 'remittance' && isCredited(books, one.reference),
  };
}

function decide(books: Books, id: number, outcome: Outcome) {
  const one = books.applications.get(id)!;
  const applicant = books.members.get(one.by)!;
  const isApproved = outcome === 'approved';
  one.status = outcome;
  // An approved upgrade is then paid like any other order.
  if (one.held && (!isApproved || one.kind === 'upgrade')) add(applicant, one.held);

  if (one.kind === 'withdrawal') {
    if (isApproved) one.payout = 'waiting';
  } else if (one.kind === 'remittance') {
    if (isApproved) add(applicant, one.credit);
  } else {
    const order = books.orders.get(one.orderId)!;
    if (one.kind === 'upgrade') {
      if (isApproved) pay(books, order, 'shopping', one.held!);
      else cancel(books, order);
    } else if (isApproved) refund(books, order, one.rate);
    else order.countsOn ??= Math.max(order.payment!.windowEndsOn, dayOf(books.now));
  }
}

const someApplication = ({ dice, books }: Scene) =>
  dice.mostly([...books.applications.values()], isPending);

const decideOne = (outcome: Outcome) => (scene: Scene) => {
  const chosen = someApplication(scene);
  if (!chosen) return undefined;
  const { id } = chosen;
  const member = scene.dice.chance(15) ? scene.someMember() : chosen.by;
  const rules = {
    obstacles: (books: Books) => ({
      ...obstaclesTo(books, id, outcome),
      'errors.notFound': outcome === 'cancelled' && member !== chosen.by,
    }),
    enter: (books: Books) => decide(books, id, outcome),
  };
  const admin = scene.dice.pick(scene.company.staff);
  if (outcome === 'cancelled') return call(scene, member, 'cancelApplication', { id }, rules);
  if (outcome === 'approved') return call(scene, admin, 'approveApplication', { id }, rules);
  return call(scene, admin, 'rejectApplication', { id, reason: 'Unclear' }, rules);
};

function approveMany(scene: Scene) {
  const { dice, company } = scene;
  const drawn = Array.from({ length: dice.below(5) }, () => someApplication(scene)?.id ?? []);
  const ids = [...new Set(drawn.flat())];
  return call(
    scene,
    dice.pick(company.staff),
    'approveApplications',
    { ids },
    {
      obstacles: () => ({ 'validation.minItems': ids.length === 0 }),
      enter(books) {
        const applicantOf = (id: number) => books.members.get(books.applications.get(id)!.by)!.id;
        const refused = new Set<number>();
        for (const id of ids.toSorted((a, b) => applicantOf(a) - applicantOf(b) || a - b)) {
          if (Object.values(obstaclesTo(books, id, 'approved')).includes(true)) refused.add(id);
          else decide(books, id, 'approved');
        }
        return { refused: refused.size, decided: ids.length - refused.size };
      },
    },
  );
}

export const approvalMoves = {
  approval: { weight: 18, draw: decideOne('approved') },
  bulkApproval: { weight: 3, draw: approveMany },
  rejection: { weight: 3, draw: decideOne('rejected') },
  cancellation: { weight: 3, draw: decideOne('cancelled') },
} satisfies Record<string, Move>;
