import { readOwn } from '../../../contract/json.ts';
import { Refusal } from '../../errors/Refusal.ts';
import type { Model } from '../../operations/Handler.ts';
import { inEachLanguage, type Names } from '../../text/Names.ts';
import { nameIn } from '../planVersions.ts';
import type { PlanContent, PlanNames } from '../tables.ts';
import type { Draft } from './Draft.ts';

type Form = Model<'PlanForm'>;

export function toForm({ revision, content: { plan, names, pvRatio } }: Draft): Form {
  const named = <Level extends { id: string }>(
    group: keyof PlanNames,
    level: Level,
  ): Level & { names: Model<'Names'> } => ({
    ...level,
    names: inEachLanguage((language) => nameIn(names[group], level.id, language)),
  });
  const { tax, levels, welfareLevels, ...rest } = plan;
  return {
    ...rest,
    revision,
    levels: levels.map((level) => named('levels', level)),
    welfareLevels: welfareLevels.map((level) => named('welfareLevels', level)),
    taxRate: tax.rate,
    taxAbove: tax.priorYearAbove,
    pvRatio: Number(pvRatio),
  };
}

/** A new level's ID has the revision in it, so it is never that of a level which history knows. */
export function fromForm(form: Form, draft: Draft): PlanContent {
  const { revision, levels, welfareLevels, taxRate, taxAbove, pvRatio, ...rest } = form;
  const names: PlanNames = { levels: {}, welfareLevels: {} };

  function identify<Level extends { id?: string; names: Names }>(
    group: keyof PlanNames,
    rows: readonly Level[],
  ): (Omit<Level, 'id' | 'names'> & { id: string })[] {
    const known = [draft.content, ...draft.versions].flatMap(({ plan }) =>
      plan[group].map(({ id }) => id),
    );
    return rows.map(({ id: given, names: own, ...level }, at) => {
      if (given !== undefined && (!known.includes(given) || readOwn(names[group], given))) {
        throw Refusal.of('errors.unknownLevelId', {}, `${group}.${at}.id`);
      }
      const id = given ?? `level-${revision}-${at}`;
      names[group][id] = inEachLanguage((language) => own[language]?.trim() ?? '');
      return { id, ...level };
    });
  }

  const plan = {
    ...rest,
    levels: identify('levels', levels),
    welfareLevels: identify('welfareLevels', welfareLevels),
    tax: { rate: taxRate, priorYearAbove: taxAbove },
  };
  return { plan, names, pvRatio: String(pvRatio) };
}
