import type { Context } from '../../Context.ts';
import { Refusal } from '../../errors/Refusal.ts';
import { dayOf } from '../../time/days.ts';
import { plansFrom, type PlanVersion } from '../planVersions.ts';
import type { PlanContent } from '../tables.ts';

export interface Draft {
  revision: number;
  /** If not, `content` is the newest version's, so a draft begins with what is already scheduled. */
  isStored: boolean;
  content: PlanContent;
  changedAt: Date | null;
  changedBy: string | null;
  /** The version in force, and those that will follow it. */
  versions: [PlanVersion, ...PlanVersion[]];
  newest: PlanVersion;
}

export async function readDraft({ db, now }: Context): Promise<Draft> {
  const { content, ...row } = await db
    .selectFrom('planDraft')
    .leftJoin('users', 'users.id', 'changedBy')
    .select(['revision', 'content', 'changedAt', 'name as changedBy'])
    .executeTakeFirstOrThrow();
  const versions = await plansFrom(db, dayOf(now));
  const newest = versions.at(-1) ?? versions[0];
  return {
    ...{ ...row, versions, newest },
    isStored: content !== null,
    content: content ?? contentOf(newest),
  };
}

/** The draft for one transaction alone, if it is still the revision that the caller saw. */
export async function lockDraft(context: Context, seen: number): Promise<Draft> {
  await context.db.selectFrom('planDraft').select('revision').forUpdate().execute();
  const draft = await readDraft(context);
  if (draft.revision !== seen) {
    throw Refusal.of('errors.changedMeanwhile', { name: draft.changedBy ?? '' });
  }
  return draft;
}

/** Makes the next revision of a locked draft. Null leaves no draft. */
export async function storeDraft(
  { db, now, caller }: Context,
  { revision }: Draft,
  content: PlanContent | null,
): Promise<void> {
  await db
    .updateTable('planDraft')
    .set({ revision: revision + 1, content: content && JSON.stringify(content) })
    .set({ changedAt: now, changedBy: caller?.id ?? null })
    .execute();
}

export function contentOf({ plan, names, pvRatio }: PlanContent): PlanContent {
  return { plan, names, pvRatio };
}
