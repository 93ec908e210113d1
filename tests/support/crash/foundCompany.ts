import { hash } from '@node-rs/argon2';
import { startSession } from '../../../src/server/auth/sessions.ts';
import { createUser } from '../../../src/server/auth/users.ts';
import type { Context } from '../../../src/server/Context.ts';
import type { Db } from '../../../src/server/db/Db.ts';
import { createMember } from '../../../src/server/members/createMember.ts';
import { mallSettings } from '../../../src/server/orders/settings.ts';
import { later, DAY } from '../../../src/server/time/Clock.ts';
import { grantPoints } from '../../../src/server/wallet/grantPoints.ts';
import { transferRules } from '../../../src/server/wallet/settings.ts';
import { newAddress, newProduct } from '../server/goods.ts';

const MEMBERS = 12;
export const TRANSACTION_PASSWORD = '246801';

export interface Person {
  id: number;
  account: string;
  sessionKey: string;
}

export interface Member extends Person {
  addressId: number;
  accountId: number;
}

export interface Company {
  admin: Person;
  members: Member[];
  variantId: number;
}

/** An administrator, a small tree of members with points, and one product. All are signed in. */
export async function foundCompany(outside: Db, now: Date): Promise<Company> {
  // Checking a real hash would take most of the run.
  const transactionPasswordHash = await hash(TRANSACTION_PASSWORD, { memoryCost: 8, timeCost: 1 });
  return outside.transaction().execute(async (db) => {
    const context: Context = { db, now };
    const shop = { transact: <Result>(work: (own: Context) => Promise<Result>) => work(context) };
    const person = async (id: number, account: string): Promise<Person> => ({
      ...{ id, account },
      sessionKey: await startSession(context, id, { isRemembered: true }),
    });

    // An order then counts on the day that it is paid, so that every close has awards to pay.
    await mallSettings.change(db, { refundWindow: 0, buyBackRate: 100 });
    await transferRules.change(db, { feeRate: 0.75 });
    const staff = { account: 'admin', name: 'Daniel Wong', role: 'administrator' };
    const admin = await person(await createUser(context, staff), staff.account);

    const members: Member[] = [];
    for (let index = 0; index < MEMBERS; index += 1) {
      const [account, above] = [`M${200_001 + index}`, members[(index - 1) >> 1]?.id];
      const position = index % 2 ? 'left' : 'right';
      const memberId = await createMember(context, {
        ...{ account, name: 'Siti Aminah', level: 'gold', transactionPasswordHash },
        under: above === undefined ? undefined : { sponsorId: above, parentId: above, position },
      });
      for (const kind of ['bonus', 'order'] as const) {
        await grantPoints(context, { memberId, kind, amount: 100_000_00n }, 'Opening');
      }
      const { id: accountId } = await db
        .insertInto('collectionAccounts')
        .values({
          ...{ memberId, paymentMethod: 'bankTransfer', bankName: 'Maybank', enabled: true },
          ...{ accountNumber: '514012345678', accountName: 'Siti Aminah', createdAt: now },
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      const addressId = await newAddress(shop, { id: memberId });
      members.push({ ...(await person(memberId, account)), accountId, addressId });
    }

    await db
      .updateTable('sessions')
      .set({ expiresAt: later(now, 100_000 * DAY) })
      .execute();
    const { variantId } = await newProduct(shop, { stock: 1_000_000 });
    return { admin, members, variantId };
  });
}
