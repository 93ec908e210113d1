import { toHundredths } from '../../contract/amount.ts';
import { hashPassword } from '../auth/secrets.ts';
import { createUser } from '../auth/users.ts';
import type { PointKind } from '../ledger/accounts.ts';
import { createMember } from '../members/createMember.ts';
import { outerPlace } from '../trees/places.ts';
import { grantPoints } from '../wallet/grantPoints.ts';
import { addPictures } from './addPictures.ts';
import type { Story } from './Demo.ts';
import {
  DEMO_PASSWORD,
  DEMO_TRANSACTION_PASSWORD,
  demoAdministrator,
  demoMembers,
} from './people.ts';

export const FOUNDED_DAYS_AGO = 110;

/** The administrator, and the members whom the other stories know by number. */
export const peopleStory: Story = (demo) => {
  demo.at(FOUNDED_DAYS_AGO, async ({ call, idOf }) => {
    const passwordHash = await hashPassword(DEMO_PASSWORD);
    const transactionPasswordHash = await hashPassword(DEMO_TRANSACTION_PASSWORD);
    const adminId = await createUser(call, {
      ...demoAdministrator,
      role: 'administrator',
      passwordHash,
    });
    await addPictures(call, adminId);
    const byAdmin = { db: call.db, now: call.now, caller: { id: adminId } };

    for (const { account, name, level, phone, isServiceCenter, sponsor, points } of demoMembers) {
      const sponsorId = sponsor && (await idOf(sponsor.account));
      const memberId = await createMember(byAdmin, {
        ...{ account, name, level, phone, isServiceCenter, passwordHash, transactionPasswordHash },
        email: `${account.toLowerCase()}@example.com`,
        registeredBy: sponsorId,
        under: sponsorId
          ? { sponsorId, ...(await outerPlace(call.db, sponsorId, sponsor.area)) }
          : undefined,
      });
      for (const [kind, amount] of Object.entries(points) as [PointKind, number][]) {
        await grantPoints(
          byAdmin,
          { memberId, kind, amount: toHundredths(amount) },
          'Opening balance',
        );
      }
    }
  });
};
