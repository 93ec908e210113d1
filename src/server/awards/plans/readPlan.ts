import { Refusal } from '../../errors/Refusal.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { dayOf } from '../../time/days.ts';
import { planOn } from '../planVersions.ts';
import { describeChanges } from './describeChanges.ts';
import { describeLevels, describeRules } from './describePlan.ts';
import { findVersion, toPlanVersion } from './versions.ts';

/** A member can read each version that her lines may name. */
export async function readPlan(call: Call, input: Input<'getPlan'>): Promise<Model<'Plan'>> {
  const { db, now } = call;
  const row = await findVersion(call, input.version ?? (await planOn(db, dayOf(now))).version);
  const { version, startsOn, status, mostPayable } = toPlanVersion(row);
  const isPublic = status === 'inForce' || status === 'past';
  if (!isPublic && !callerOf(call).permissions.includes('admin.plan.edit')) {
    throw Refusal.of('errors.notFound');
  }

  const before = await db
    .selectFrom('planVersions')
    .selectAll()
    .where('version', '<', version)
    .where('startsOn', '<', row.startsOn)
    .orderBy('version', 'desc')
    .limit(1)
    .executeTakeFirst();
  return {
    ...{ version, startsOn, status, mostPayable },
    levels: describeLevels(call, row),
    rules: describeRules(call, row),
    changes: before ? describeChanges(call, before, row).map((text) => ({ text })) : [],
  };
}
