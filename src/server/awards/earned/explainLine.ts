import { fromHundredths } from '../../../contract/amount.ts';
import { mapValues } from '../../../contract/json.ts';
import { share } from '../../../plan/share.ts';
import { joinSentences } from '../../text/joinSentences.ts';
import type { Translate } from '../../text/Languages.ts';
import type { LineFacts } from './LineFacts.ts';

/** Says where a line came from and how its amount follows, from nothing but what the close stored. */
export function explainLine(
  line: LineFacts,
  translate: Translate,
  welfareName: (id: string) => string,
): string {
  const { award, amount, claimed, reverses, reversedOn } = line;
  const product = share(line.base, line.rate);
  const facts = {
    ...mapValues({ ...line, product }, (fact) =>
      typeof fact === 'bigint' ? fromHundredths(fact) : fact,
    ),
    rate: line.rate / 100,
    welfareLevel: welfareName(line.welfareLevel ?? ''),
  };
  const say = (key: string): string => translate(`explain.${key}`, facts);

  return joinSentences(translate, [
    say(award),
    claimed !== null && claimed < product && say('capped'),
    claimed !== null && amount < claimed && say('cut'),
    say('version'),
    reverses !== null && say('reversal'),
    reversedOn !== null && say('reversed'),
  ]);
}
