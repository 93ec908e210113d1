import { sql } from 'kysely';
import { amountsOf, fromHundredths, type Hundredths } from '../../../contract/amount.ts';
import { atLeastZero } from '../../../plan/share.ts';
import type { Tables } from '../../db/Db.ts';
import { readPage } from '../../db/readPage.ts';
import { sumOf } from '../../db/sumOf.ts';
import { found } from '../../errors/Refusal.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { joinSentences } from '../../text/joinSentences.ts';
import { amongDays } from '../../time/amongDays.ts';
import { whoseAwards } from './whoseAwards.ts';

type Payout = Omit<Tables['awardPayouts'], 'memberId'>;

export async function readAwardDays(
  call: Call,
  input: Input<'listAwardDays'>,
): Promise<Model<'AwardDayList'>> {
  const { id } = await whoseAwards(call, input.memberNo);
  const days = call.db
    .selectFrom('awardPayouts')
    .where('memberId', '=', id)
    .where(amongDays('day', input));
  const { rows, total } = await readPage(call.db, days.selectAll(), input, {
    keys: { day: 'day' },
    unique: 'day',
  });
  const sums = await days
    .select([sumOf('awarded').as('awarded'), sumOf('gross').as('gross'), sumOf('tax').as('tax')])
    .select([sumOf('repeat').as('repeat'), sumOf('bonus').as('net')])
    .select(sql<Hundredths>`coalesce(sum(greatest(awarded - gross, 0)), 0)::bigint`.as('repaid'))
    .executeTakeFirstOrThrow();
  return { rows: rows.map(toAwardDay), total, summary: amountsOf(sums) };
}

/** One closed day's payout, with the way from its lines to her points in words. */
export async function readAwardDay(
  call: Call,
  { memberNo, day }: Input<'getAwardDay'>,
): Promise<Model<'AwardPayout'>> {
  const { db, translate } = call;
  const { id } = await whoseAwards(call, memberNo);
  const close = await db
    .selectFrom('closes')
    .innerJoin('planVersions', 'version', 'planVersion')
    .select(['planVersion', 'plan'])
    .where('day', '=', day)
    .executeTakeFirst();
  const { planVersion, plan } = found(close);
  const latest = await db
    .selectFrom('awardPayouts')
    .selectAll()
    .where('memberId', '=', id)
    .where('day', '<=', day)
    .orderBy('day', 'desc')
    .limit(1)
    .executeTakeFirst();
  const nothing = { awarded: 0n, gross: 0n, tax: 0n, repeat: 0n, bonus: 0n };
  const payout = latest?.day === day ? latest : { ...nothing, day, owed: latest?.owed ?? 0n };

  const owedBefore = fromHundredths(payout.awarded - payout.gross + payout.owed);
  const figures = { ...toAwardDay(payout), owedBefore, planVersion };
  const say = (key: string): string =>
    translate(`explain.${key}`, { ...figures, taxRate: plan.tax.rate, share: plan.repeatShare });
  const explanation = joinSentences(translate, [
    say('awarded'),
    figures.repaid > 0 && say('repaid'),
    figures.owed > 0 && say('owed'),
    figures.tax > 0 && say('tax'),
    figures.repeat > 0 && say('repeatShare'),
    figures.gross > 0 && say('net'),
  ]);
  return { ...figures, explanation };
}

function toAwardDay({ day, awarded, gross, tax, repeat, bonus, owed }: Payout): Model<'AwardDay'> {
  const repaid = atLeastZero(awarded - gross);
  return { day, ...amountsOf({ awarded, repaid, gross, tax, repeat, net: bonus, owed }) };
}
