import { sql, type SelectQueryBuilder } from 'kysely';
import { mostPayable } from '../../../plan/settings/mostPayable.ts';
import type { Context } from '../../Context.ts';
import type { Tables } from '../../db/Db.ts';
import { readPage } from '../../db/readPage.ts';
import { found } from '../../errors/Refusal.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { dayOf } from '../../time/days.ts';
import type { PlanVersion } from '../planVersions.ts';

type Row = PlanVersion & { status: Model<'PlanStatus'>; publisher: string | null };

export async function findVersion(context: Context, version: number): Promise<Row> {
  return found(await versions(context).where('version', '=', version).executeTakeFirst());
}

export async function readVersions(
  context: Context,
  input: Input<'listPlanVersions'>,
): Promise<Model<'PlanVersionList'>> {
  const { rows, total } = await readPage(context.db, versions(context), input, {
    keys: { version: 'version' },
    unique: 'version',
  });
  return { rows: rows.map(toPlanVersion), total };
}

export function toPlanVersion(row: Row): Model<'PlanVersion'> {
  const { version, startsOn, status, plan, publishedAt, publisher } = row;
  return {
    version,
    status,
    // The version that Rattan comes with has always been there.
    startsOn: version === 1 ? null : startsOn,
    mostPayable: mostPayable(plan),
    publishedAt: publishedAt?.toISOString() ?? null,
    publishedBy: publisher,
  };
}

function versions({ db, now }: Context): SelectQueryBuilder<Tables, 'planVersions', Row> {
  const today = dayOf(now);
  const successorsStart = sql`(
    select min(starts_on) from plan_versions newer where newer.version > plan_versions.version
  )`;
  const status = sql<Model<'PlanStatus'>>`case
    when ${successorsStart} <= starts_on then 'replaced'
    when starts_on > ${today} then 'scheduled'
    when ${successorsStart} <= ${today} then 'past'
    else 'inForce' end`;
  return db
    .selectFrom('planVersions')
    .selectAll()
    .select(status.as('status'))
    .select(sql<string | null>`(select name from users where id = published_by)`.as('publisher'));
}
