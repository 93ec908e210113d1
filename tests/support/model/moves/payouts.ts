import { add, applicationsOf, type Books } from '../Books.ts';
import { call, type Move, type Scene } from '../Step.ts';

const payoutsOf = (books: Books, status: string) =>
  applicationsOf(books, 'withdrawal').filter(({ payout }) => payout === status);

function makeBatch(scene: Scene) {
  return call(
    scene,
    scene.dice.pick(scene.company.staff),
    'createPayoutBatch',
    {},
    {
      obstacles: (books) => ({ 'errors.nothingToPay': payoutsOf(books, 'waiting').length === 0 }),
      enter(books, { id }) {
        const waiting = payoutsOf(books, 'waiting');
        for (const one of waiting) Object.assign(one, { payout: 'sent', batchId: id });
        return { count: waiting.length };
      },
    },
  );
}

const settle = (outcome: 'paid' | 'failed') => (scene: Scene) => {
  const { dice, company } = scene;
  const batched = applicationsOf(scene.books, 'withdrawal').filter(({ batchId }) => batchId);
  const chosen =
    dice.mostly(batched, ({ payout }) => payout === 'sent') ?? (dice.chance(40) && batched.at(-1));
  if (!chosen) return undefined;
  const isSingle = outcome === 'failed' && dice.chance(50);
  const key = isSingle ? 'id' : 'batchId';
  const targets = (books: Books) =>
    payoutsOf(books, 'sent').filter((one) => one[key] === chosen[key]);
  const rules = {
    obstacles: (books: Books) => ({ 'errors.payoutSettled': targets(books).length === 0 }),
    enter(books: Books) {
      for (const one of targets(books)) {
        one.payout = outcome;
        if (outcome === 'failed') add(books.members.get(one.by)!, one.held!);
      }
    },
  };
  const [by, id] = [dice.pick(company.staff), chosen[key]!];
  if (outcome === 'paid') return call(scene, by, 'markPayoutBatchPaid', { id }, rules);
  const operation = isSingle ? 'markPayoutFailed' : 'markPayoutBatchFailed';
  return call(scene, by, operation, { id, reason: 'Account closed' }, rules);
};

export const payoutMoves = {
  payoutBatch: { weight: 6, draw: makeBatch },
  payoutPaid: { weight: 4, draw: settle('paid') },
  payoutFailed: { weight: 3, draw: settle('failed') },
} satisfies Record<string, Move>;
