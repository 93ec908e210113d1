import type { Db } from '../../db/Db.ts';
import type { ErrorKey } from '../../errors/catalogue.ts';
import { Refusal } from '../../errors/Refusal.ts';

type Share<Result> = (db: Db, key: string, work: () => Promise<Result>) => Promise<Result>;

/**
 * Lets a server do one piece of costly work at a time. Whoever asks for the same `key` shares the
 * answer, also after it has come, so a page that loads again costs nothing.
 */
export function sharedWork<Result>(busy: ErrorKey): Share<Result> {
  const latest = new WeakMap<Db, { key: string; answer: Promise<Result>; isDone: boolean }>();
  return async (db, key, work) => {
    const earlier = latest.get(db);
    if (earlier?.key === key) return earlier.answer;
    if (earlier && !earlier.isDone) throw Refusal.of(busy);

    const own = { key, answer: work(), isDone: false };
    latest.set(db, own);
    try {
      return await own.answer;
    } catch (error) {
      latest.delete(db);
      throw error;
    } finally {
      own.isDone = true;
    }
  };
}
