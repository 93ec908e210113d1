import { sql, type Selectable } from 'kysely';
import type { Hundredths } from '../../../contract/amount.ts';
import type { Db, Tables } from '../../db/Db.ts';
import { keepPlan } from '../../db/keepPlan.ts';
import type { Day } from '../../time/days.ts';

type Maybe<Facts> = { [Name in keyof Facts]: Facts[Name] | null };

/** A stored line, with what the records that it names hold. */
export type LineFacts = Selectable<Tables['awardLines']> &
  Record<'fundAvailable' | 'fundClaimed', Hundredths> &
  Maybe<
    Record<'orderNo' | 'firstOrderNo' | 'sourceNo' | 'sourceName' | 'welfareLevel', string> &
      Record<'pv' | 'firstPv' | 'pool', Hundredths> &
      Record<'holders' | 'directs', number> &
      Record<'reversesDay' | 'reversedOn', Day>
  >;

/** The facts of some lines, in the order of their IDs as given. */
export async function readLineFacts(db: Db, ids: readonly bigint[]): Promise<LineFacts[]> {
  if (ids.length === 0) return [];
  const lines = await db
    .selectFrom('awardLines as line')
    .innerJoin('closes', 'closes.day', 'line.day')
    .leftJoin('volumes as own', 'own.id', 'line.volumeId')
    .leftJoin('volumes as earlier', 'earlier.id', 'line.firstVolumeId')
    .leftJoin('users as source', 'source.id', 'line.sourceId')
    .leftJoin('awardLines as original', 'original.id', 'line.reverses')
    .leftJoin('awardLines as reversal', 'reversal.reverses', 'line.id')
    .leftJoin('welfareHolders as holder', (join) =>
      join.onRef('holder.memberId', '=', 'line.memberId').onRef('holder.day', '=', 'line.day'),
    )
    .leftJoin('welfarePools as welfare', (join) =>
      join.onRef('welfare.day', '=', 'holder.day').onRef('welfare.level', '=', 'holder.level'),
    )
    .selectAll('line')
    .select(['fundAvailable', 'fundClaimed', 'own.orderNo', 'own.pv'])
    .select(['earlier.orderNo as firstOrderNo', 'earlier.pv as firstPv'])
    .select(['source.account as sourceNo', 'source.name as sourceName'])
    .select(['original.day as reversesDay', 'reversal.day as reversedOn'])
    .select(['holder.level as welfareLevel', 'directs', 'pool', 'holders'])
    .where(sql<boolean>`line.id = any(${ids.map(String)}::text[]::bigint[])`)
    .$call(keepPlan)
    .execute();
  const byId = new Map(lines.map((line) => [line.id, line]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}
