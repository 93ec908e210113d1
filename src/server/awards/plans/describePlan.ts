import type { Model } from '../../operations/Handler.ts';
import { joinSentences } from '../../text/joinSentences.ts';
import { nameIn } from '../planVersions.ts';
import type { PlanContent } from '../tables.ts';
import { writeRates, type Reader } from './Reader.ts';

/** Cheapest first. */
export function describeLevels(
  { language }: Reader,
  { plan, names }: PlanContent,
): Model<'PlanLevel'>[] {
  return plan.levels
    .map((level) => ({ ...level, name: nameIn(names.levels, level.id, language) }))
    .sort((a, b) => a.price - b.price);
}

/** Each award's rule with the plan's own figures, and then what applies to them all. */
export function describeRules(
  reader: Reader,
  { plan, names, pvRatio }: PlanContent,
): Model<'PlanRule'>[] {
  const { language, translate } = reader;
  const say = (key: string, more: object = {}): string =>
    translate(`planRule.${key}`, { ...plan, ...more });
  const rule = (title: string, ...sentences: string[]): Model<'PlanRule'> => ({
    title: translate(title),
    text: joinSentences(translate, sentences),
  });
  const orNone = (sentences: string[]): string[] =>
    sentences.length > 0 ? sentences : [say('none')];

  const promotions = plan.promotions.map((promotion) => say('promotionDays', promotion));
  const welfare = plan.welfareLevels.map((level) =>
    say('welfareLevel', { ...level, name: nameIn(names.welfareLevels, level.id, language) }),
  );
  const tax = say(plan.tax.priorYearAbove === null ? 'taxAll' : 'taxAbove', plan.tax);
  return [
    rule('award.direct', say('direct')),
    rule('award.spot', say('spot')),
    rule('award.service', say('service')),
    rule('award.repeat', say('repeat', { rates: writeRates(reader, plan.repeatRates) })),
    rule('award.promotion', say('promotion'), ...orNone(promotions)),
    rule('award.layer', say('layer')),
    rule('award.pairing', say('pairing')),
    rule('award.leader', say('leader', { rates: writeRates(reader, plan.leaderRates) })),
    rule('award.welfare', say('welfare'), ...orNone(welfare)),
    rule('plan.fund', say('fund')),
    rule('plan.payout', tax, say('repeatShare')),
    rule('plan.volume', say('volume', { pvRatio: Number(pvRatio) })),
  ];
}
