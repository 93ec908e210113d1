import { claimCenterNo } from '../centers/claimCenterNo.ts';
import { agreement } from '../settings/company.ts';
import type { Story } from './Demo.ts';
import { DEMO_PASSWORD, DEMO_TRANSACTION_PASSWORD } from './people.ts';
import { FOUNDED_DAYS_AGO } from './peopleStory.ts';

// The ID, phone and account numbers are invented.

/** ID numbers for the first two members, applications to be a center, and one new member. */
export const registrationStory: Story = (demo) => {
  demo.at(FOUNDED_DAYS_AGO - 0.5, async ({ call, idOf, invoke }) => {
    await claimCenterNo(call.db, await idOf('M100001'), {
      centerNo: 'KL01',
      centerName: 'Bangsar Wellness Corner',
    });
    await invoke('M100001', 'updateOwnIdentity', { idType: 'myKad', idNumber: '860314-14-0002' });
    await invoke('M100002', 'updateOwnIdentity', { idType: 'myKad', idNumber: '910827-08-0004' });
  });

  demo.at(40, async ({ invoke }) => {
    const { id } = await invoke('M100002', 'applyForCenter', {
      centerNo: 'IPOH01',
      centerName: 'Ipoh Garden Center',
      remarks: 'A shop lot in Ipoh Garden, for our members in Perak.',
    });
    await invoke('admin', 'rejectApplication', {
      id,
      reason: 'Please apply again once the tenancy is signed.',
    });
  });

  demo.at(1.4, ({ invoke }) =>
    invoke('M100005', 'applyForCenter', {
      centerNo: 'KCH01',
      centerName: 'Kuching Waterfront Center',
      remarks: 'Sarawak has no center yet. We open on weekdays from ten to six.',
    }),
  );

  demo.at(1.2, async ({ call, invoke }) => {
    const sponsorNo = 'M100003';
    const { parentNo, position } = await invoke(sponsorNo, 'suggestPlace', { sponsorNo });
    const name = 'Anand Krishnan';
    await invoke(sponsorNo, 'registerMember', {
      ...{ sponsorNo, parentNo, position, name, state: 'selangor', postcode: '41200' },
      ...{ idType: 'myKad', idNumber: '950602-10-0007' },
      ...{ phone: '013-000 0021', email: 'anand@example.com' },
      bank: { bankName: 'RHB Bank', accountNumber: '11400000528316', accountName: name },
      newPassword: DEMO_PASSWORD,
      newPasswordAgain: DEMO_PASSWORD,
      newTransactionPassword: DEMO_TRANSACTION_PASSWORD,
      newTransactionPasswordAgain: DEMO_TRANSACTION_PASSWORD,
      agreed: true,
      agreementVersion: (await agreement.read(call.db)).version,
    });
  });
};
