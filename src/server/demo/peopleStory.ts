import { compact } from '../../contract/text/compact.ts';
import { createUser } from '../auth/users.ts';
import { claimCenterNo } from '../centers/claimCenterNo.ts';
import { createMember } from '../members/createMember.ts';
import { demoHashes } from './acts/demoHashes.ts';
import { settleIn } from './acts/settleIn.ts';
import { firstMember, TOUR_ACCOUNTS } from './cast/founders.ts';
import { parts } from './cast/parts.ts';
import { FOUNDED_DAYS_AGO, type Story } from './Demo.ts';

/** The administrator and the first member, and what staff later do about members. */
export const peopleStory: Story = (demo) => {
  demo.at(FOUNDED_DAYS_AGO, 8, async ({ call }) => {
    const { passwordHash } = await demoHashes();
    await createUser(call, {
      account: 'admin',
      name: 'Farid Osman',
      role: 'administrator',
      passwordHash,
    });
  });

  demo.at(FOUNDED_DAYS_AGO, 11, async (scene) => {
    const { account, name, phone, idNumber, town } = firstMember;
    const call = await scene.as('admin');
    const id = await createMember(call, {
      ...{ account, name, phone, email: 'm100001@example.com', ...(await demoHashes()) },
      level: 'platinum',
      isServiceCenter: true,
      profile: {
        idType: 'myKad',
        idNumber: compact(idNumber),
        state: town.state,
        postcode: town.postcode,
      },
    });
    await claimCenterNo(call.db, id, { centerNo: 'KL01', centerName: 'Bangsar Wellness Corner' });
    await settleIn(scene, id, firstMember, 'admin');
  });

  demo.at(21, 10.3, ({ invoke }) =>
    invoke('admin', 'setMemberStatus', {
      memberNo: parts.frozen.account,
      status: 'frozen',
      reason: 'Reported a lost phone, and asked us to lock the account.',
    }),
  );

  for (const account of TOUR_ACCOUNTS) {
    demo.at(2, 8, ({ invoke }) => invoke(account, 'markNoticesRead', {}));
  }
};
