import type { Db } from '../db/Db.ts';
import type { ErrorKey } from '../errors/catalogue.ts';
import { Refusal } from '../errors/Refusal.ts';
import { callerOf, type Call } from './Call.ts';

export interface Limits {
  forOneUser: number;
  forAll?: number;
  refusal: ErrorKey;
}

export type Admit = <Result>(call: Call, work: () => Promise<Result>) => Promise<Result>;

/**
 * Bounds how much costly work of one kind is under way. What it guards, memory and connections,
 * belongs to one server, so each counts for itself. Use it outside a transaction.
 */
export function limitAtOnce({ forOneUser, forAll = Infinity, refusal }: Limits): Admit {
  const running = new WeakMap<Db, number[]>();
  return async (call, work) => {
    const { id } = callerOf(call);
    const users = running.get(call.db) ?? [];
    const own = users.filter((user) => user === id);
    if (users.length >= forAll || own.length >= forOneUser) throw Refusal.of(refusal);

    users.push(id);
    running.set(call.db, users);
    try {
      return await work();
    } finally {
      users.splice(users.indexOf(id), 1);
    }
  };
}
