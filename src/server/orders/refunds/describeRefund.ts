import { fromHundredths, type Hundredths } from '../../../contract/amount.ts';
import { formatAmount } from '../../../contract/text/numbers.ts';
import type { Description, Fact } from '../../approvals/Description.ts';
import type { Application } from '../../approvals/tables.ts';
import { accountOf } from '../../auth/users.ts';
import { levelNames } from '../../awards/planVersions.ts';
import { awardsOfOrder, type OrderAward } from '../../close/awardsOfOrder.ts';
import { found } from '../../errors/Refusal.ts';
import { findVolume } from '../../history/volumes.ts';
import type { Call } from '../../operations/Call.ts';
import { dayOf } from '../../time/days.ts';
import { byKind, totalOf } from '../payments/splitPayment.ts';
import { readLines, summarize } from '../reading/orderLines.ts';
import { levelAfterRefund } from './levelAfterRefund.ts';
import { readRefund } from './readRefund.ts';

/** What the inbox shows of a refund: what moves, and what approving it cannot undo. */
export async function describeRefund(
  call: Call,
  { id, status }: Application,
): Promise<Description> {
  const { db, now, translate } = call;
  const { order, payment, reckoning, rate, isBuyBack, remarks } = await readRefund(db, id);
  const { repaid, takenBack, deducted } = reckoning;
  const payer = await accountOf(db, order.payerId);
  const lines = (await readLines(call, [order.id])).get(order.id) ?? [];
  const volume = found(await findVolume(db, order.number));
  const { countsOn } = volume;
  const { reversed, kept } = await awardsOfOrder(db, volume);
  const hasCounted = order.pv > 0n && !!countsOn && countsOn < dayOf(now);
  const levelName = await levelNames(call);
  const level =
    status === 'pending' && order.previousLevel !== null
      ? await levelAfterRefund(call, order.memberId, order.previousLevel)
      : null;

  const amounts: [string, Hundredths][] = [
    ...byKind({ ...repaid, payKind: payment.payKind }).map(
      ([kind, points]): [string, Hundredths] => [`pointKind.${kind}`, points],
    ),
    ['refund.takenBack', takenBack.voucher + takenBack.advertising],
    ['refund.deducted', deducted],
  ];
  const facts: Fact[] = [
    { label: 'order.number', text: order.number },
    { label: 'order.product', text: summarize(lines, translate) },
    { label: 'refund.orderStatus', text: translate(`orderStatus.${order.status}`) },
    { label: 'refund.reason', text: remarks },
    { label: 'order.paidAt', at: payment.paidAt },
    { label: 'refund.windowEndsOn', day: payment.windowEndsOn },
    { label: 'order.total', points: order.total },
    ...amounts.filter(([, points]) => points > 0n).map(([label, points]) => ({ label, points })),
    { label: 'refund.levelAfter', text: level && levelName(level) },
    { label: 'refund.awardsReversed', text: listAwards(call, reversed) },
    { label: 'refund.awardsKept', text: listAwards(call, kept) },
  ];
  const warnings = [
    hasCounted && (order.kind === 'repeat' ? 'refund.keepsAwards' : 'refund.keepsPackageAwards'),
    order.shippedAt !== null && 'refund.goodsShipped',
  ].flatMap((key) => (key ? translate(key) : []));

  const values = { order: order.number, points: fromHundredths(totalOf(repaid)), payer };
  return {
    summary: isBuyBack
      ? translate('refund.buyBackSummary', { ...values, rate })
      : translate('refund.summary', values),
    facts,
    warning: warnings.join(' ') || undefined,
  };
}

function listAwards({ language, translate }: Call, awards: readonly OrderAward[]): string {
  return awards
    .map(({ memberNo, award, amount }) =>
      [memberNo, translate(`award.${award}`), formatAmount(fromHundredths(amount), language)].join(
        ' ',
      ),
    )
    .join(' · ');
}
