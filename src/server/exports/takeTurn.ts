import type { Db } from '../db/Db.ts';
import { Refusal } from '../errors/Refusal.ts';

/** On PostgreSQL each export keeps one of the pool's ten connections, and other calls need theirs. */
const MOST_AT_ONCE = 5;
const MOST_FOR_ONE_USER = 2;

const running = new WeakMap<Db, number[]>();

/** Runs a user's export, or refuses if she or this server has enough of them under way. */
export async function takeTurn(db: Db, userId: number, work: () => Promise<void>): Promise<void> {
  const users = running.get(db) ?? [];
  const own = users.filter((id) => id === userId);
  if (users.length >= MOST_AT_ONCE || own.length >= MOST_FOR_ONE_USER) {
    throw Refusal.of('errors.exportsBusy');
  }
  users.push(userId);
  running.set(db, users);
  try {
    await work();
  } finally {
    users.splice(users.indexOf(userId), 1);
  }
}
