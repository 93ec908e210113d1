import { fromHundredths, toHundredths } from '../../../contract/amount.ts';
import { formatAmount } from '../../../contract/text/numbers.ts';
import { Refusal } from '../../errors/Refusal.ts';
import { readBalances } from '../../ledger/readBalances.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { mallSettings } from '../settings.ts';
import type { Bill, Method } from './splitPayment.ts';

type PayKind = Model<'MallPayKind'>;

const PAY_KINDS: readonly PayKind[] = ['order', 'bonus', 'shopping', 'consumption', 'repeat'];

/** The facts that the contract's rules of payment are judged against. */
export async function paymentTerms(call: Call, bill: Bill): Promise<Model<'PaymentTerms'>> {
  const { available } = await readBalances(call.db, callerOf(call).id);
  const barred = await barredKinds(call);
  return {
    bill: {
      total: fromHundredths(bill.total),
      requiresVoucher: bill.requiresVoucher,
      voucherLeast: fromHundredths(bill.voucherLeast),
      voucherMost: fromHundredths(bill.voucherMost),
      advertisingMost: fromHundredths(bill.advertisingMost),
    },
    balances: available,
    payKinds: PAY_KINDS.map((id) => {
      const parts = [call.translate(`pointKind.${id}`), formatAmount(available[id], call.language)];
      if (barred.includes(id)) parts.push(call.translate('order.appOnly'));
      return { id, name: parts.join(' · ') };
    }),
  };
}

/** The method that a form names, unless it is for apps only and this is a browser. */
export async function acceptMethod(
  call: Call,
  { payKind, voucher, advertising }: Pick<Input<'payOrder'>, 'payKind' | 'voucher' | 'advertising'>,
): Promise<Method> {
  if ((await barredKinds(call)).includes(payKind)) throw Refusal.of('errors.appOnlyPayment');
  return {
    payKind,
    voucher: toHundredths(voucher ?? 0),
    advertising: toHundredths(advertising ?? 0),
  };
}

/** A browser's session is useless without its cookie, and an app's has none. */
async function barredKinds({ db, client }: Call): Promise<PayKind[]> {
  return client?.cookie === undefined ? [] : (await mallSettings.read(db)).appOnly;
}
