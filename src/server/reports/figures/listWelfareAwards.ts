import { amountsOf } from '../../../contract/amount.ts';
import { levelNames } from '../../awards/planVersions.ts';
import { readPage } from '../../db/readPage.ts';
import { sumOf } from '../../db/sumOf.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { amongDays } from '../../time/amongDays.ts';
import { whoseFigures } from '../whoseFigures.ts';

export async function listWelfareAwards(
  call: Call,
  input: Input<'listWelfareAwards'>,
): Promise<Model<'WelfareAwardList'>> {
  const { db } = call;
  const member = await whoseFigures(call, input.memberNo);
  const all = db
    .selectFrom('welfareHolders as held')
    .innerJoin('welfarePools as pools', (join) =>
      join.onRef('held.day', '=', 'pools.day').onRef('held.level', '=', 'pools.level'),
    )
    .where(amongDays('held.day', input));
  const awards = member ? all.where('memberId', '=', member.id) : all;
  const named = awards
    .innerJoin('users', 'users.id', 'memberId')
    .select(['held.day', 'account as memberNo', 'name', 'held.level', 'directs', 'share']);

  const { rows, total } = await readPage(
    db,
    named,
    { ...input, prop: 'day' },
    { keys: { day: 'held.day' }, unique: 'memberId' },
  );
  const sums = await awards.select(sumOf('share').as('amount')).executeTakeFirstOrThrow();
  const nameOf = await levelNames(call, 'welfareLevels');
  return {
    rows: rows.map(({ level, share, ...row }) => ({
      ...row,
      key: `${row.day} ${row.memberNo}`,
      level: nameOf(level),
      ...amountsOf({ amount: share }),
    })),
    total,
    summary: amountsOf(sums),
  };
}
