import type { Position } from '../../../plan/Position.ts';
import { planOn, readLevels } from '../../awards/planVersions.ts';
import type { IdType } from '../../members/idNumber.ts';
import type { Call } from '../../operations/Call.ts';
import { STATE_NAMES } from '../../places/states.ts';
import { dayOf } from '../../time/days.ts';
import { headerKey } from '../sheet/findHeader.ts';

/** The value that each word means, by `headerKey`, and the words to suggest for one that means none. */
export interface Words<Value extends string = string> {
  meanings: Map<string, Value>;
  offered: string;
}

export interface AllWords {
  level: Words;
  position: Words<Position>;
  idType: Words<IdType>;
  state: Words;
  status: Words<'active' | 'frozen'>;
}

/** A file may name a choice by its ID, or by its label in any language. */
export async function readWords({
  db,
  now,
  project,
  translate,
  language,
}: Call): Promise<AllWords> {
  function fromDictionary<Value extends string>(
    name: string,
    further: Partial<Record<Value, string | string[]>> = {},
  ): Words<Value> {
    const options = project.dictionaries[name] ?? [];
    return wordsOf(
      options.map(({ value, label }) => ({
        value: value as Value,
        shown: translate(label),
        others: [
          ...Object.values(project.texts).flatMap((texts) => texts[label] ?? []),
          ...[further[value as Value] ?? []].flat(),
        ] as string[],
      })),
    );
  }

  const { names } = await planOn(db, dayOf(now));
  const levels = await readLevels({ db, now, language });
  return {
    level: wordsOf(
      levels.map(({ id, name }) => ({
        value: id,
        shown: name,
        others: Object.values(names.levels[id] ?? {}),
      })),
    ),
    position: fromDictionary<Position>('position', {
      left: ['L', 'kiri'],
      right: ['R', 'kanan'],
      third: ['zone B/C', 'B/C', '第三区', '第三區', '第3'],
    }),
    idType: fromDictionary<IdType>('idType', { myKad: ['IC', 'NRIC'] }),
    state: fromDictionary('state', STATE_NAMES),
    status: fromDictionary<'active' | 'frozen'>('memberStatus', {
      frozen: ['inactive', '冻结', '凍結'],
    }),
  };
}

function wordsOf<Value extends string>(
  choices: { value: Value; shown: string; others: string[] }[],
): Words<Value> {
  const spellings = choices.flatMap(({ value, others }) =>
    [value, ...others].map((word) => [headerKey(word), value] as const),
  );
  return { meanings: new Map(spellings), offered: choices.map(({ shown }) => shown).join(', ') };
}
