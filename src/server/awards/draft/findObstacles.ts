import { splitPath } from '../../../contract/json.ts';
import type { Issue } from '../../../contract/rules/Issue.ts';
import { mostPayable } from '../../../plan/settings/mostPayable.ts';
import { levelsInUse } from '../../close/levelsInUse.ts';
import type { Db } from '../../db/Db.ts';
import type { ErrorKey } from '../../errors/catalogue.ts';
import type { Call } from '../../operations/Call.ts';
import { hasLevel, nameIn } from '../planVersions.ts';
import type { PlanContent } from '../tables.ts';
import type { Draft } from './Draft.ts';

const issue = (message: ErrorKey, field: string, values: Issue['values'] = {}): Issue => ({
  message,
  values,
  path: splitPath(field),
});

/** What the contract cannot see in a form's lists, and what keeps it from being saved. */
export async function findMistakes({ db }: Call, { plan, names }: PlanContent): Promise<Issue[]> {
  const { plan: original } = await db
    .selectFrom('planVersions')
    .select('plan')
    .where('version', '=', 1)
    .executeTakeFirstOrThrow();
  const entry = original.levels.find(({ price }) => price === 0)?.id;

  const issues: Issue[] = [];
  if (!original.levels.every(({ id }) => hasLevel({ plan }, id))) {
    issues.push(issue('errors.originalData', 'levels'));
  }
  for (const [at, { id, price }] of plan.levels.entries()) {
    const field = `levels.${at}.price`;
    if (id === entry && price !== 0) issues.push(issue('errors.entryLevelIsFree', field));
  }
  for (const at of repeatsIn(plan.levels.map(({ price }) => price))) {
    issues.push(issue('errors.samePrice', `levels.${at}.price`));
  }
  for (const at of repeatsIn(plan.welfareLevels.map(({ minDirects }) => minDirects))) {
    issues.push(issue('errors.sameMinDirects', `welfareLevels.${at}.minDirects`));
  }
  for (const group of ['levels', 'welfareLevels'] as const) {
    for (const language of Object.keys(Object.values(names[group])[0] ?? {})) {
      for (const at of repeatsIn(plan[group].map(({ id }) => nameIn(names[group], id, language)))) {
        issues.push(issue('errors.sameName', `${group}.${at}.names.${language}`));
      }
    }
  }
  return issues;
}

/** The levels of `earlier` plans that `content` lacks, though somebody needs them. */
export async function findLevelsInUse(
  { db, language }: Call,
  earlier: readonly PlanContent[],
  content: PlanContent,
): Promise<Issue[]> {
  const known = Object.fromEntries(earlier.flatMap(({ names }) => Object.entries(names.levels)));
  const removed = Object.keys(known).filter((id) => !hasLevel(content, id));
  // Finding the levels in use reads every member.
  if (removed.length === 0) return [];
  const inUse = [...(await levelsOnOrder(db)), ...(await levelsInUse(db))];
  return removed
    .filter((id) => inUse.includes(id))
    .map((id) => issue('errors.levelInUse', 'levels', { name: nameIn(known, id, language) }));
}

/** A draft may pay too much for a while, since one rate often rises before another falls. */
export async function findObstacles(call: Call, draft: Draft): Promise<Issue[]> {
  const most = mostPayable(draft.content.plan);
  return [
    ...(most > 100 ? [issue('errors.paysTooMuch', '', { most })] : []),
    ...(await findLevelsInUse(call, draft.versions, draft.content)),
  ];
}

/** Those of packages that wait for payment or approval, which the close does not know yet. */
async function levelsOnOrder(db: Db): Promise<(string | null)[]> {
  const orders = await db
    .selectFrom('orders')
    .select('level')
    .distinct()
    .where('status', 'in', ['unpaid', 'awaitingApproval'])
    .execute();
  return orders.map(({ level }) => level);
}

function repeatsIn(values: readonly unknown[]): number[] {
  return values.flatMap((value, at) => (values.indexOf(value) < at ? [at] : []));
}
