import { drawReceipt } from './acts/drawReceipt.ts';
import { unlessOwing } from './acts/unlessOwing.ts';
import type { Story } from './Demo.ts';
import { DEMO_TRANSACTION_PASSWORD as transactionPassword } from './people.ts';

const transfers = [
  [47, 'M100001', 'M100002', 'order', 500, 'For the roadshow in Ipoh'],
  [29, 'M100002', 'M100004', 'bonus', 200, 'Thank you for the booth'],
  [16, 'M100003', 'M100001', 'bonus', 150, ''],
  [6, 'M100002', 'M100001', 'order', 300, 'Returning part of it'],
] as const;

const conversions = [
  [41, 'M100002', 'bonusToOrder', 400],
  [22, 'M100001', 'bonusToOrder', 600],
  [9, 'M100002', 'orderToBonus', 150],
] as const;

const remittances = [
  { daysAgo: 35, account: 'M100002', amount: 1500, reference: 'MB-4471-0093', isApproved: true },
  { daysAgo: 14, account: 'M100001', amount: 2000, reference: 'CB-8820-1576', isApproved: true },
  { daysAgo: 2, account: 'M100033', amount: 500, reference: 'RH-1902-3348', isApproved: false },
  { daysAgo: 1, account: 'M100009', amount: 3000, reference: 'HL-7315-0620', isApproved: false },
  { daysAgo: 0, account: 'M100005', amount: 800, reference: 'PB-3056-7741', isApproved: false },
];

/** Transfers, conversions, remittances, and a grant with its correction. */
export const walletStory: Story = (demo) => {
  for (const [daysAgo, from, toMemberNo, kind, points, remarks] of transfers) {
    demo.at(
      daysAgo,
      10 + (daysAgo % 11) * 1.07,
      unlessOwing(from, ({ invoke }) =>
        invoke(from, 'sendTransfer', { toMemberNo, kind, points, remarks, transactionPassword }),
      ),
    );
  }
  for (const [daysAgo, account, direction, points] of conversions) {
    demo.at(
      daysAgo,
      9 + (daysAgo % 13) * 0.93,
      unlessOwing(account, ({ invoke }) =>
        invoke(account, 'convertPoints', { direction, points, transactionPassword }),
      ),
    );
  }

  demo.at(36, 14.5, async ({ invoke }) => {
    const names = {
      'zh-cn': '新加坡元',
      'zh-tw': '新加坡幣',
      en: 'Singapore dollar',
      ja: 'シンガポールドル',
    };
    await invoke('admin', 'addCurrency', { code: 'SGD', names, rate: 0.3 });
  });
  for (const { daysAgo, account, amount, reference, isApproved } of remittances) {
    demo.at(daysAgo, 11.2 + (daysAgo % 6) * 1.3, async (scene) => {
      const receipt = await drawReceipt(scene, account, `RM ${amount}.00`, reference);
      const form = { kind: 'order', amount, reference, receipt } as const;
      const { id } = await scene.invoke(account, 'reportRemittance', form);
      if (isApproved) await scene.invoke('admin', 'approveApplication', { id });
    });
  }

  demo.at(18, 16.1, ({ invoke }) =>
    invoke('admin', 'requestGrant', {
      ...{ memberNo: 'M100003', kind: 'voucher', points: 80 },
      reason: 'Prize of the recruiting campaign',
    }),
  );
  demo.at(17, 9.4, ({ invoke }) =>
    invoke('admin', 'requestGrant', {
      ...{ memberNo: 'M100003', kind: 'voucher', points: -30 },
      reason: 'The prize was 50, not 80',
    }),
  );
};
