import type { Story } from './Demo.ts';
import { DEMO_TRANSACTION_PASSWORD, demoMembers } from './people.ts';

type DemoWithdrawal = { daysAgo: number; account: string; points: number } & (
  { outcome: 'pending' | 'approved' | 'cancelled' } | { outcome: 'rejected'; reason: string }
);

/** Oldest first, and more than a day apart, since each is decided on the day after it was made. */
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
];

export const withdrawalStory: Story = (demo) => {
  const accountIds = new Map<string, number>();
  demo.at(74, async ({ invoke }) => {
    for (const { account, name, bank } of demoMembers) {
      if (!bank) continue;
      const added = await invoke(account, 'addCollectionAccount', {
        ...bank,
        accountName: name,
        transactionPassword: DEMO_TRANSACTION_PASSWORD,
      });
      accountIds.set(account, added.id);
    }
  });

  for (const withdrawal of demoWithdrawals) {
    const { account, points } = withdrawal;
    const applied = withdrawal.daysAgo + (withdrawal.daysAgo % 5) / 24;
    let id = 0;
    demo.at(applied, async ({ invoke }) => {
      ({ id } = await invoke(account, 'applyForWithdrawal', {
        accountId: accountIds.get(account) ?? 0,
        points,
        transactionPassword: DEMO_TRANSACTION_PASSWORD,
      }));
    });
    demo.at(applied - 0.94, async ({ invoke }) => {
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
      async ({ invoke }) => ({ id } = await invoke('admin', 'createPayoutBatch', {})),
    );
    demo.at(daysAgo - 1, async ({ invoke }) => {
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
