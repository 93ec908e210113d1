import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitPayment } from './splitPayment.ts';

const small = fc.bigInt(0n, 6n);
const bills = fc
  .tuple(small, small, small, fc.bigInt(0n, 10n ** 11n))
  .map(([least, more, advertisingMost, rest]) => ({
    requiresVoucher: least > 0n,
    voucherLeast: least,
    voucherMost: least + more,
    advertisingMost,
    total: least + more + advertisingMost + rest,
  }));

test('the methods that a bill allows are exactly those within its shares, and each pays it in full', () => {
  const property = fc.property(bills, fc.constantFrom('bonus', 'repeat'), (bill, payKind) => {
    const splits = [];
    for (let voucher = -1n; voucher < 14n; voucher += 1n) {
      for (let advertising = -1n; advertising < 8n; advertising += 1n) {
        splits.push(...[splitPayment(bill, { payKind, voucher, advertising }) ?? []].flat());
      }
    }
    const ways = (bill.voucherMost - bill.voucherLeast + 1n) * (bill.advertisingMost + 1n);
    expect(splits).toHaveLength(payKind === 'repeat' && bill.requiresVoucher ? 0 : Number(ways));
    const isExact = ({ points, voucher, advertising }) =>
      points >= 0n && voucher >= bill.voucherLeast && points + voucher + advertising === bill.total;
    expect(splits.every(isExact)).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});
