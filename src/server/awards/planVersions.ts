import type { Selectable } from 'kysely';
import { readOwn } from '../../contract/json.ts';
import type { Db, Tables } from '../db/Db.ts';
import { shareLock } from '../db/takeLock.ts';
import type { Call } from '../operations/Call.ts';
import { inLanguage, type Names } from '../text/Names.ts';
import { dayOf, type Day } from '../time/days.ts';
import type { PlanNames } from './tables.ts';

export type PlanVersion = Selectable<Tables['planVersions']>;
type Reader = Pick<Call, 'db' | 'now' | 'language'>;

/** The version in force on a day: the newest of those that have started. */
export function planOn(db: Db, day: Day): Promise<PlanVersion> {
  return db
    .selectFrom('planVersions')
    .selectAll()
    .where('startsOn', '<=', day)
    .orderBy('version', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
}

export interface Level {
  id: string;
  name: string;
  price: number;
}

/** The version in force on a day, and then each that will follow it, in order. */
export async function plansFrom(db: Db, day: Day): Promise<[PlanVersion, ...PlanVersion[]]> {
  const inForce = await planOn(db, day);
  const newer = await db
    .selectFrom('planVersions')
    .selectAll()
    .where('version', '>', inForce.version)
    .orderBy('version')
    .execute();
  const takeEffect = newer.filter(({ startsOn }, at) =>
    newer.slice(at + 1).every((later) => later.startsOn > startsOn),
  );
  return [inForce, ...takeEffect];
}

/**
 * The levels on offer today, cheapest first. The first is the entry level, which is free. One that a
 * scheduled version removes is no longer offered, and no version is published while a write that
 * has read the offer is under way. So nobody takes a level that is being removed.
 */
export async function readLevels({ db, now, language }: Reader): Promise<[Level, ...Level[]]> {
  if (db.isTransaction) await shareLock(db, 'plan');
  const [{ plan, names }, ...scheduled] = await plansFrom(db, dayOf(now));
  const [entry, ...paid] = plan.levels
    .filter(({ id }) => scheduled.every((next) => hasLevel(next, id)))
    .map(({ id, price }) => ({ id, price, name: nameIn(names.levels, id, language) }))
    .sort((a, b) => a.price - b.price);
  if (!entry) throw new Error('a plan has at least one level');
  return [entry, ...paid];
}

/** Names a level in the reader's language, also one that only earlier versions had. */
export async function levelNames(
  { db, now, language }: Reader,
  group: keyof PlanNames = 'levels',
): Promise<(id: string) => string> {
  const versions = await db
    .selectFrom('planVersions')
    .select('names')
    .where('startsOn', '<=', dayOf(now))
    .orderBy('version')
    .execute();
  const known = Object.fromEntries(versions.flatMap(({ names }) => Object.entries(names[group])));
  return (id) => nameIn(known, id, language);
}

export function hasLevel({ plan }: Pick<PlanVersion, 'plan'>, id: string): boolean {
  return plan.levels.some((level) => level.id === id);
}

export function nameIn(known: Record<string, Names>, id: string, language: string): string {
  return inLanguage((readOwn(known, id) as Names | undefined) ?? {}, language) || id;
}
