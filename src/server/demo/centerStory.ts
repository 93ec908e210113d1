import { centers } from './cast/parts.ts';
import type { Story } from './Demo.ts';

const remarks = 'A shop lot that opens six days a week.';

const pending = [
  [3, 'M100012', 'MESRA01', 'Mesra Living Center', 'We have a shop lot beside the morning market.'],
  [
    2,
    'M100005',
    'KCH01',
    'Kuching Waterfront Center',
    'Sarawak needs a center. We open from ten to six.',
  ],
  [1, 'M100027', 'SINAR01', 'Sinar Wellness', 'My team collects its parcels at my home now.'],
] as const;

/** Applications to be a service center: approved, rejected and pending. */
export const centerStory: Story = (demo) => {
  for (const { account, daysAgo, ...center } of centers) {
    let id = 0;
    demo.at(daysAgo + 2, 20.4, async ({ invoke }) => {
      ({ id } = await invoke(account, 'applyForCenter', { ...center, remarks }));
    });
    demo.at(daysAgo, 10.6, ({ invoke }) => invoke('admin', 'approveApplication', { id }));
  }

  let id = 0;
  demo.at(41, 21.2, async ({ invoke }) => {
    ({ id } = await invoke('M100002', 'applyForCenter', {
      centerNo: 'IPOH01',
      centerName: 'Ipoh Garden Center',
      remarks: 'A shop lot in Ipoh Garden, for our members in Perak.',
    }));
  });
  demo.at(40, 11.1, ({ invoke }) =>
    invoke('admin', 'rejectApplication', {
      id,
      reason: 'Please apply again once the tenancy is signed.',
    }),
  );

  for (const [daysAgo, account, centerNo, centerName, why] of pending) {
    demo.at(daysAgo, 13.3 + 2.2 * daysAgo, ({ invoke }) =>
      invoke(account, 'applyForCenter', { centerNo, centerName, remarks: why }),
    );
  }
};
