import { unlessOwing } from './acts/unlessOwing.ts';
import type { Story } from './Demo.ts';
import { DEMO_TRANSACTION_PASSWORD as transactionPassword } from './people.ts';

type DemoWithdrawal = { daysAgo: number; account: string; points: number } & (
  { outcome: 'pending' | 'approved' | 'cancelled' } | { outcome: 'rejected'; reason: string }
);

/** Each is decided on the morning after it was made. */
const demoWithdrawals: DemoWithdrawal[] = [
  { daysAgo: 58, account: 'M100002', points: 1500, outcome: 'approved' },
  { daysAgo: 51, account: 'M100003', points: 800, outcome: 'approved' },
  { daysAgo: 44, account: 'M100004', points: 300, outcome: 'approved' },
  {
    daysAgo: 37,
    account: 'M100002',
    points: 2000,
    outcome: 'rejected',
    reason: 'The bank could not match the account holder.',
  },
  { daysAgo: 33, account: 'M100002', points: 2000, outcome: 'approved' },
  { daysAgo: 26, account: 'M100005', points: 1250, outcome: 'approved' },
  { daysAgo: 19, account: 'M100002', points: 500, outcome: 'cancelled' },
  { daysAgo: 12, account: 'M100003', points: 1680, outcome: 'approved' },
  { daysAgo: 8, account: 'M100002', points: 760, outcome: 'approved' },
  { daysAgo: 2, account: 'M100003', points: 950, outcome: 'pending' },
  { daysAgo: 1, account: 'M100004', points: 420, outcome: 'pending' },
  { daysAgo: 0, account: 'M100013', points: 180, outcome: 'pending' },
];

/** The early members' withdrawals, and the batches that pay them. */
export const withdrawalStory: Story = (demo) => {
  for (const withdrawal of demoWithdrawals) {
    const { daysAgo, account, points } = withdrawal;
    const hour = 9 + (daysAgo % 7) * 1.85;
    let id = 0;
    demo.at(
      daysAgo,
      hour,
      unlessOwing(account, async ({ invoke }) => {
        const { accounts } = await invoke(account, 'getWithdrawalTerms', {});
        const form = { accountId: accounts[0]?.id ?? 0, points, transactionPassword };
        ({ id } = await invoke(account, 'applyForWithdrawal', form));
      }),
    );
    if (withdrawal.outcome === 'pending') continue;
    demo.at(daysAgo - 1, 9 + hour / 10, async ({ invoke }) => {
      if (id === 0) return;
      if (withdrawal.outcome === 'approved') await invoke('admin', 'approveApplication', { id });
      if (withdrawal.outcome === 'cancelled') await invoke(account, 'cancelApplication', { id });
      if (withdrawal.outcome === 'rejected') {
        await invoke('admin', 'rejectApplication', { id, reason: withdrawal.reason });
      }
    });
  }

  // The last approved withdrawal is left waiting, so that a visitor can make a batch of it.
  for (const daysAgo of [40, 10]) {
    let id = 0;
    demo.at(
      daysAgo,
      15,
      async ({ invoke }) => ({ id } = await invoke('admin', 'createPayoutBatch', {})),
    );
    demo.at(daysAgo - 1, 14, async ({ invoke }) => {
      const { rows } = await invoke('admin', 'listPayouts', { batchId: id, memberNo: 'M100004' });
      for (const payout of rows) {
        await invoke('admin', 'markPayoutFailed', {
          id: payout.id,
          reason: 'The e-wallet is closed.',
        });
      }
      await invoke('admin', 'markPayoutBatchPaid', { id });
    });
  }
};
