import { amountsOf } from '../../../contract/amount.ts';
import type { Summary } from '../../close/day/summaryOf.ts';
import type { Model } from '../../operations/Handler.ts';

export function toFigures(close: Summary): Model<'CloseFigures'> {
  const { day, planVersion, orders, refunds, payees } = close;
  const { awarded, gross, tax, repeat, bonus: net, fundAdded, fundPaid, fund } = close;
  const [netPv, fundCut] = [close.pv - close.refundedPv, close.fundClaimed - fundPaid];
  return {
    ...{ day, planVersion, orders, refunds, payees },
    ...amountsOf({ netPv, awarded, gross, tax, repeat, net, fundAdded, fundPaid, fundCut, fund }),
  };
}
