import type { Books } from '../../../plan/Books.ts';
import { closeDay, type ClosedDay } from '../../../plan/closeDay.ts';
import type { Refund } from '../../../plan/Order.ts';
import { toPlan } from '../../../plan/Plan.ts';
import { planOn } from '../../awards/planVersions.ts';
import type { Db } from '../../db/Db.ts';
import type { Day } from '../../time/days.ts';
import type { OnStep } from '../CloseStep.ts';
import { withPauses } from '../withPauses.ts';
import type { BookPages } from './BookPages.ts';
import { foldEvents } from './foldEvents.ts';
import { loadLayers } from './layers.ts';
import { withLines } from './lines.ts';
import { loadBooks } from './loadBooks.ts';
import { readBuyBacks, readOrders } from './readOrders.ts';
import { settleLevels, type LevelChange } from './settleLevels.ts';

export interface WorkedOutDay {
  closed: ClosedDay;
  /** As the day leaves them. */
  books: Books;
  pages: BookPages;
  levelChanges: LevelChange[];
  /** Who joined with a carry. */
  opened: number[];
}

/** Works out the day after the last close, and writes nothing. */
export async function workOutDay(db: Db, day: Day, onStep?: OnStep): Promise<WorkedOutDay> {
  await onStep?.('reading');
  const { plan: settings, version } = await planOn(db, day);
  const { books, pages } = await loadBooks(db, toPlan(settings, version));
  const opened = await foldEvents(db, books, day);
  const levelChanges = await settleLevels(db, books, day, settings);
  const orders = await readOrders(db, day);
  const refunds: Refund[] = [];
  for (const buyBack of await readBuyBacks(db, day)) refunds.push(await withLines(db, buyBack));
  await loadLayers(db, books, orders);

  await onStep?.('computing');
  const closed = await withPauses(closeDay(books, { day, orders, refunds }));
  return { closed, books, pages, levelChanges, opened };
}
