import { cleanImage } from '../files/cleanImage.ts';
import { storeFile } from '../files/storeFile.ts';
import { company } from '../settings/company.ts';
import type { Scene, Story } from './Demo.ts';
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
  { daysAgo: 0.4, account: 'M100005', amount: 800, reference: 'PB-3056-7741', isApproved: false },
];

export const walletStory: Story = (demo) => {
  for (const [daysAgo, from, toMemberNo, kind, points, remarks] of transfers) {
    demo.at(daysAgo + 0.13, ({ invoke }) =>
      invoke(from, 'sendTransfer', { toMemberNo, kind, points, remarks, transactionPassword }),
    );
  }
  for (const [daysAgo, account, direction, points] of conversions) {
    demo.at(daysAgo + 0.21, ({ invoke }) =>
      invoke(account, 'convertPoints', { direction, points, transactionPassword }),
    );
  }

  demo.at(36, async ({ call, invoke }) => {
    if (!(await company.read(call.db)).bankAccountNumber) {
      const account = { bankAccountName: 'Rattan Sdn Bhd', bankAccountNumber: '514000000001' };
      await company.change(call.db, { bankName: 'Maybank', ...account });
    }
    const names = {
      'zh-cn': '新加坡元',
      'zh-tw': '新加坡幣',
      en: 'Singapore dollar',
      ja: 'シンガポールドル',
    };
    await invoke('admin', 'addCurrency', { code: 'SGD', names, rate: 0.3 });
  });
  for (const { daysAgo, account, amount, reference, isApproved } of remittances) {
    demo.at(daysAgo, async (scene) => {
      const receipt = await drawReceipt(scene, account, `RM ${amount}.00`, reference);
      const form = { kind: 'order', amount, reference, receipt } as const;
      const { id } = await scene.invoke(account, 'reportRemittance', form);
      if (isApproved) await scene.invoke('admin', 'approveApplication', { id });
    });
  }

  demo.at(18, ({ invoke }) =>
    invoke('admin', 'requestGrant', {
      ...{ memberNo: 'M100003', kind: 'voucher', points: 80 },
      reason: 'Prize of the spring campaign',
    }),
  );
  demo.at(17, ({ invoke }) =>
    invoke('admin', 'requestGrant', {
      ...{ memberNo: 'M100003', kind: 'voucher', points: -30 },
      reason: 'The prize was 50, not 80',
    }),
  );
};

async function drawReceipt(
  { call, idOf }: Scene,
  account: string,
  money: string,
  reference: string,
): Promise<string> {
  const { default: sharp } = await import('sharp');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="360" height="420">
    <rect width="360" height="420" fill="#f4f6f8"/>
    <circle cx="180" cy="100" r="44" fill="#1f9d61"/>
    <path d="M158 101l16 16 30-33" fill="none" stroke="#fff" stroke-width="9"/>
    <g font-family="sans-serif" text-anchor="middle" fill="#1c2530">
      <text x="180" y="196" font-size="20">Transfer successful</text>
      <text x="180" y="256" font-size="36" font-weight="bold">${money}</text>
      <text x="180" y="316" font-size="18">Ref. ${reference}</text>
      <text x="180" y="380" font-size="14" fill="#667">Specimen</text>
    </g></svg>`;
  const picture = await cleanImage(await sharp(Buffer.from(svg)).png().toBuffer());
  const placement = { ownerId: await idOf(account), folder: 'private', name: 'Receipt' } as const;
  return (await storeFile(call, placement, picture)).url;
}
