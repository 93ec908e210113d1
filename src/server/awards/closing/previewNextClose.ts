import { fromHundredths } from '../../../contract/amount.ts';
import { AWARDS } from '../../../plan/Award.ts';
import { previewClose } from '../../close/previewClose.ts';
import type { Call } from '../../operations/Call.ts';
import type { Model } from '../../operations/Handler.ts';
import { limitAtOnce } from '../../operations/limitAtOnce.ts';
import { toFigures } from './toFigures.ts';

/** A preview holds every member in memory. */
const admit = limitAtOnce({ forOneUser: 2, forAll: 2, refusal: 'errors.previewBusy' });

export async function previewNextClose(call: Call): Promise<Model<'ClosePreview'>> {
  const preview = await admit(call, () => previewClose(call));
  if (!preview) return null;
  const { isFinished, totals } = preview;
  return {
    figures: toFigures(preview),
    isFinished,
    awards: AWARDS.map((award) => ({ award, amount: fromHundredths(totals.byAward[award]) })),
  };
}
