import { Books } from '../../../plan/Books.ts';
import { isMonthEnd } from '../../../plan/calendar.ts';
import { Members } from '../../../plan/Members.ts';
import type { Plan } from '../../../plan/Plan.ts';
import type { Db } from '../../db/Db.ts';
import { BookPages } from './BookPages.ts';

/** The books as the last close left them, but for the layers: `loadLayers` reads those needed. */
export async function loadBooks(db: Db, plan: Plan): Promise<{ books: Books; pages: BookPages }> {
  const last = await db
    .selectFrom('closes')
    .select(['day', 'fund', 'monthPv', 'levels'])
    .orderBy('day', 'desc')
    .limit(1)
    .executeTakeFirst();
  const { newest } = await db
    .selectFrom('members')
    .select(({ fn }) => fn.max<number | null>('id').as('newest'))
    .executeTakeFirstOrThrow();

  const books = new Books(plan, new Members((newest ?? 0) + 1, last?.levels));
  const pages = await BookPages.load(db, books.members.columns);
  if (last) {
    books.fund = last.fund;
    books.monthPv = isMonthEnd(last.day) ? 0n : last.monthPv;
  }
  for (const { memberId, amount } of await db.selectFrom('debts').selectAll().execute()) {
    books.debts.set(memberId, amount);
  }
  return { books, pages };
}
