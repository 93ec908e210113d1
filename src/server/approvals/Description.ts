import { fromHundredths, type Hundredths } from '../../contract/amount.ts';
import type { TextKey } from '../../contract/page/basics.ts';
import type { Model } from '../operations/Handler.ts';
import type { Translate } from '../text/Languages.ts';
import type { Day } from '../time/days.ts';

/** One labelled value of an application. An empty text or photo is left out. */
export type Fact = { label: TextKey } & (
  | { text: string | null }
  | { points: Hundredths }
  | { day: Day }
  | { at: Date }
  | { photoUrl: string | null }
);

/** What only an application's own area knows of it. Its texts are in the caller's language. */
export interface Description {
  /** One line that says what approval does. It is shown again just before the decision is sent. */
  summary: string;
  facts: Fact[];
  /** What to know before deciding. */
  warning?: string | undefined;
}

export function toFacts(facts: readonly Fact[], translate: Translate): Model<'Fact'>[] {
  return facts
    .map((fact) => ({ label: translate(fact.label), ...valueOf(fact) }))
    .filter(({ value }) => value !== null);
}

function valueOf(fact: Fact): Omit<Model<'Fact'>, 'label'> {
  if ('points' in fact) return { format: 'amount', value: fromHundredths(fact.points) };
  if ('day' in fact) return { format: 'date', value: fact.day };
  if ('at' in fact) return { format: 'dateTime', value: fact.at.toISOString() };
  if ('photoUrl' in fact) return { format: 'image', value: fact.photoUrl };
  return { format: 'text', value: fact.text };
}
