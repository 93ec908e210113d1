import { sql } from 'kysely';
import type { ClosedDay } from '../../../plan/closeDay.ts';
import type { Context } from '../../Context.ts';
import type { Db } from '../../db/Db.ts';
import { insertColumns } from '../../db/insertColumns.ts';
import { post } from '../../ledger/post.ts';
import { postMany, type Credit } from '../../ledger/postMany.ts';

/** Records each member's payout, and what she owes after it. */
export async function savePayouts(db: Db, { day, payouts }: ClosedDay): Promise<void> {
  // An index takes rows fastest in its own order.
  const inOrder = payouts.toSorted((a, b) => a.member - b.member);
  await insertColumns(db, 'awardPayouts', inOrder, {
    memberId: ['integer', (payout) => payout.member],
    day: ['date', () => day],
    awarded: ['bigint', (payout) => payout.awarded],
    gross: ['bigint', (payout) => payout.gross],
    tax: ['bigint', (payout) => payout.tax],
    repeat: ['bigint', (payout) => payout.repeat],
    bonus: ['bigint', (payout) => payout.bonus],
    owed: ['bigint', (payout) => payout.owed],
  });

  const cleared = payouts.filter(({ owed, gross, awarded }) => owed === 0n && gross !== awarded);
  if (cleared.length > 0) {
    const memberIds = cleared.map(({ member }) => member);
    await sql`delete from debts where member_id = any(${memberIds})`.execute(db);
  }
  await insertColumns(
    db,
    'debts',
    payouts.filter(({ owed }) => owed > 0n),
    {
      memberId: ['integer', (payout) => payout.member],
      amount: ['bigint', (payout) => payout.owed],
    },
    sql`on conflict (member_id) do update set amount = excluded.amount`,
  );
}

/** Moves the points. From here until the close commits, the payees' other payments wait. */
export async function postPayouts(context: Context, { day, payouts }: ClosedDay): Promise<void> {
  const origin = { cause: 'award', reference: day } as const;
  const credits: Credit[] = [];
  let tax = 0n;
  for (const payout of payouts) {
    credits.push({ memberId: payout.member, kind: 'bonus', amount: payout.bonus });
    credits.push({ memberId: payout.member, kind: 'repeat', amount: payout.repeat });
    tax += payout.tax;
  }
  if (tax > 0n) {
    await post(context, origin, [
      { account: 'awards', kind: 'bonus', amount: -tax },
      { account: 'tax', kind: 'bonus', amount: tax },
    ]);
  }
  await postMany(context, origin, 'awards', credits);
}
