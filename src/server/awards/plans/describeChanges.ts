import { formatAmount, formatNumber } from '../../../contract/text/numbers.ts';
import { LANGUAGES } from '../../text/Names.ts';
import { nameIn } from '../planVersions.ts';
import type { PlanContent, PlanNames } from '../tables.ts';
import { writeRates, type Reader } from './Reader.ts';

/** Settings in words, each under the last part of its label's key. */
type Written = Record<string, string>;

/** One sentence for each difference between two plans. Plans with none are the same plan. */
export function describeChanges(reader: Reader, older: PlanContent, newer: PlanContent): string[] {
  const say = (key: string, values: object): string =>
    reader.translate(`planChange.${key}`, { ...values });
  const label = (field: string): string => reader.translate(`planField.${field}`);
  const [was, is] = [writeOut(reader, older), writeOut(reader, newer)];

  function compare(before: Written, after: Written, name?: string): string[] {
    return Object.keys(after)
      .filter((field) => before[field] !== after[field])
      .map((field) => ({ name, setting: label(field), from: before[field], to: after[field] }))
      .map((change) => say(name === undefined ? 'changed' : 'changedOf', change));
  }

  function compareLevels(group: keyof PlanNames): string[] {
    const nameOf = ({ names }: PlanContent, id: string): string =>
      nameIn(names[group], id, reader.language);
    const kept = [...is[group]].flatMap(([id, after]) => {
      const [before, name] = [was[group].get(id), nameOf(newer, id)];
      return before ? compare(before, after, name) : [say(`${group}Added`, { ...after, name })];
    });
    const removed = [...was[group].keys()].filter((id) => !is[group].has(id));
    return [...kept, ...removed.map((id) => say('removed', { name: nameOf(older, id) }))];
  }

  const promotions = (key: string, these: PlanContent, those: PlanContent): string[] =>
    without(
      these.plan.promotions.map((promotion) => say(key, promotion)),
      those.plan.promotions.map((promotion) => say(key, promotion)),
    );
  return [
    ...compareLevels('levels'),
    ...compareLevels('welfareLevels'),
    ...compare(was.general, is.general),
    ...promotions('promotionRemoved', older, newer),
    ...promotions('promotionAdded', newer, older),
  ];
}

function writeOut(
  reader: Reader,
  { plan, names, pvRatio }: PlanContent,
): Record<keyof PlanNames, Map<string, Written>> & { general: Written } {
  const rate = (value: number): string => writeRates(reader, [value]);
  const amount = (value: number): string => formatAmount(value, reader.language);
  const count = (value: number): string => formatNumber(value, reader.language);
  const namesOf = (group: keyof PlanNames, id: string): string =>
    LANGUAGES.map((one) => nameIn(names[group], id, one)).join(' / ');
  const { rate: taxRate, priorYearAbove } = plan.tax;

  const levels = plan.levels.map((level): [string, Written] => [
    level.id,
    {
      names: namesOf('levels', level.id),
      price: amount(level.price),
      directRate: rate(level.directRate),
      spotDepth: count(level.spotDepth),
      pairingRate: rate(level.pairingRate),
      pairingCap: amount(level.pairingCap),
      layerDepth: count(level.layerDepth),
      leaderDepth: count(level.leaderDepth),
    },
  ]);
  const welfareLevels = plan.welfareLevels.map((level): [string, Written] => [
    level.id,
    {
      names: namesOf('welfareLevels', level.id),
      rate: rate(level.rate),
      minDirects: count(level.minDirects),
    },
  ]);
  const general = {
    spotRate: rate(plan.spotRate),
    serviceRate: rate(plan.serviceRate),
    repeatRates: writeRates(reader, plan.repeatRates),
    layerRate: rate(plan.layerRate),
    leaderRates: writeRates(reader, plan.leaderRates),
    fundRate: rate(plan.fundRate),
    taxRate: rate(taxRate),
    taxAbove:
      priorYearAbove === null ? reader.translate('planChange.none') : amount(priorYearAbove),
    repeatShare: rate(plan.repeatShare),
    pvRatio: rate(Number(pvRatio)),
  };
  return { levels: new Map(levels), welfareLevels: new Map(welfareLevels), general };
}

/** Two equal promotions both pay, so each of `others` cancels only one. */
function without(items: readonly string[], others: readonly string[]): string[] {
  return others.reduce(
    (left, other) => (left.includes(other) ? left.toSpliced(left.indexOf(other), 1) : left),
    [...items],
  );
}
