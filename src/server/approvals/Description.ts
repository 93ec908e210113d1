import { fromHundredths, type Hundredths } from '../../contract/amount.ts';
import type { TextKey } from '../../contract/page/basics.ts';
import { formatDateTime } from '../../contract/text/dates.ts';
import { formatAmount } from '../../contract/text/numbers.ts';
import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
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

/** The facts as the inbox shows them: in words, and the photos apart. */
export function toFacts(
  call: Call,
  facts: readonly Fact[],
): Pick<Model<'ApplicationDetail'>, 'facts' | 'photos'> {
  return {
    facts: facts.flatMap((fact) => {
      const value = inWords(call, fact);
      return value ? [{ label: call.translate(fact.label), value }] : [];
    }),
    photos: facts.flatMap((fact) => ('photoUrl' in fact && fact.photoUrl ? [fact.photoUrl] : [])),
  };
}

function inWords({ language, project }: Call, fact: Fact): string | null | undefined {
  if ('points' in fact) return formatAmount(fromHundredths(fact.points), language);
  if ('at' in fact) return formatDateTime(fact.at, project.settings.timeZone);
  if ('day' in fact) return fact.day;
  return 'text' in fact ? fact.text : null;
}
