import fc from 'fast-check';
import { expect, test } from 'vitest';
import { totalOf } from '../payments/splitPayment.ts';
import { reckonRefund } from './reckonRefund.ts';

const amount = fc.oneof(fc.constant(0n), fc.bigInt(0n, 999n), fc.bigInt(0n, 10n ** 11n));
const bundle = fc.record({ voucher: amount, advertising: amount });
const facts = fc.record({
  paid: fc.record({ points: amount, voucher: amount, advertising: amount }),
  rate: fc.constantFrom(100, 90, 1),
  bundled: bundle,
  owned: bundle,
});

test('no part comes back larger than its rate, and a bundle is taken back or paid for', () => {
  const property = fc.property(facts, ({ paid, rate, bundled, owned }) => {
    const { repaid, takenBack, deducted } = reckonRefund({ paid, rate, bundled, owned });
    let due = 0n;
    for (const part of ['points', 'voucher', 'advertising']) {
      const most = (paid[part] * BigInt(rate)) / 100n;
      expect(repaid[part] >= 0n && repaid[part] <= most).toBe(true);
      due += most;
    }
    let spent = 0n;
    for (const kind of ['voucher', 'advertising']) {
      expect(takenBack[kind]).toBe(bundled[kind] < owned[kind] ? bundled[kind] : owned[kind]);
      spent += bundled[kind] - takenBack[kind];
    }
    expect(deducted).toBe(spent < due ? spent : due);
    expect(totalOf(repaid)).toBe(due - deducted);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('spent vouchers come off the refund’s vouchers before its points', () => {
  const { repaid } = reckonRefund({
    paid: { points: 9000n, voucher: 300n, advertising: 700n },
    rate: 100,
    bundled: { voucher: 1000n, advertising: 0n },
    owned: { voucher: 200n, advertising: 0n },
  });
  expect(repaid).toEqual({ points: 8500n, voucher: 0n, advertising: 700n });
});
