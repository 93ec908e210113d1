import { amountsOf, type Hundredths } from '../../../contract/amount.ts';
import { AWARDS } from '../../../plan/Award.ts';
import { inStrides } from '../../../plan/Pausing.ts';
import type { Replay } from '../../close/replayHistory.ts';
import type { Totals } from '../../close/Totals.ts';
import { withPauses } from '../../close/withPauses.ts';
import type { Db } from '../../db/Db.ts';
import type { Model } from '../../operations/Handler.ts';
import { payoutRatio } from '../payoutRatio.ts';

const MOST_NAMED = 10;

/** Counts members, and keeps those with the largest amounts. */
class Ranking {
  count = 0;
  readonly top: { id: number; amount: Hundredths }[] = [];

  add(id: number, amount: Hundredths): void {
    this.count += 1;
    const at = this.top.findLastIndex((other) => other.amount >= amount) + 1;
    if (at === MOST_NAMED) return;
    this.top.splice(at, 0, { id, amount });
    this.top.splice(MOST_NAMED);
  }
}

/** Sets a replay under the draft beside the totals under the plan in force. */
export async function compareOutcomes(
  db: Db,
  { from, to, pv, paid, replayed: draft }: Replay,
  current: Totals,
): Promise<Model<'PlanTrial'>> {
  const [gains, losses] = [new Ranking(), new Ranking()];
  function rank(id: number): void {
    const difference = (draft.byMember.get(id) ?? 0n) - (current.byMember.get(id) ?? 0n);
    if (difference > 0n) gains.add(id, difference);
    if (difference < 0n) losses.add(id, -difference);
  }
  await withPauses(inStrides(current.byMember.keys(), rank));
  await withPauses(
    inStrides(draft.byMember.keys(), (id) => {
      if (!current.byMember.has(id)) rank(id);
    }),
  );

  async function name({ top }: Ranking): Promise<Model<'TrialMember'>[]> {
    if (top.length === 0) return [];
    const ids = top.map(({ id }) => id);
    const users = db.selectFrom('users').select(['id', 'account', 'name']).where('id', 'in', ids);
    return (await users.execute())
      .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
      .map(({ id, account: memberNo, name: memberName }) => ({
        ...{ memberNo, memberName },
        ...sides(current.byMember.get(id), draft.byMember.get(id)),
      }));
  }

  return {
    ...{ from, to, ...amountsOf({ netPv: pv, paid: paid.all }) },
    ...{ currentRatio: payoutRatio(current.all, pv), draftRatio: payoutRatio(draft.all, pv) },
    total: sides(current.all, draft.all),
    awards: AWARDS.map((award) => ({
      award,
      ...sides(current.byAward[award], draft.byAward[award]),
    })),
    ...{ gainers: gains.count, gains: await name(gains) },
    ...{ losers: losses.count, losses: await name(losses) },
  };
}

function sides(current = 0n, draft = 0n): Model<'TrialSides'> {
  return amountsOf({ current, draft, difference: draft - current });
}
