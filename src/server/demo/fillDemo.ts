import assert from 'node:assert';
import { randomUUID } from 'node:crypto';
import { toHundredths } from '../../contract/amount.ts';
import { hashPassword } from '../auth/secrets.ts';
import { createUser } from '../auth/users.ts';
import type { PointKind } from '../ledger/accounts.ts';
import { createMember } from '../members/members.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Platform } from '../Platform.ts';
import { DAY, HOUR, later } from '../time/Clock.ts';
import { grantPoints } from '../wallet/grantPoints.ts';
import { addPictures } from './addPictures.ts';
import {
  DEMO_PASSWORD,
  DEMO_TRANSACTION_PASSWORD,
  demoAdministrator,
  demoMembers,
} from './people.ts';
import { demoWithdrawals } from './withdrawals.ts';

const FOUNDED_DAYS_AGO = 75;

/** Makes the demo's people and their history, through the services and operations that users use. */
export async function fillDemo(platform: Platform, present: Call): Promise<void> {
  const founding = { ...present, now: later(present.now, -FOUNDED_DAYS_AGO * DAY) };
  const ids = await addPeople(founding);
  const { operations } = platform;
  function as(account: string, now: Date): Promise<Call> {
    const id = ids.get(account);
    assert(id, `${account} is not in the demo`);
    return platform.as({ ...present, now, idempotencyKey: randomUUID() }, id);
  }

  await addPictures(founding, callerOf(await as(demoAdministrator.account, founding.now)).id);

  const accountIds = new Map<string, number>();
  for (const { account, name, bank } of demoMembers) {
    if (!bank) continue;
    const call = await as(account, later(founding.now, DAY));
    const added = await operations.invoke(call, 'addCollectionAccount', {
      ...bank,
      accountName: name,
    });
    accountIds.set(account, added.id);
  }

  for (const withdrawal of demoWithdrawals) {
    const { account, points, daysAgo } = withdrawal;
    const accountId = accountIds.get(account);
    assert(accountId, `${account} has no collection account`);
    const applied = later(present.now, -daysAgo * DAY - (daysAgo % 5) * HOUR);
    const { id } = await operations.invoke(await as(account, applied), 'applyForWithdrawal', {
      accountId,
      points,
      transactionPassword: DEMO_TRANSACTION_PASSWORD,
    });

    const decider = withdrawal.outcome === 'cancelled' ? account : demoAdministrator.account;
    const call = await as(decider, later(applied, 22.6 * HOUR));
    if (withdrawal.outcome === 'approved')
      await operations.invoke(call, 'approveWithdrawal', { id });
    if (withdrawal.outcome === 'cancelled')
      await operations.invoke(call, 'cancelWithdrawal', { id });
    if (withdrawal.outcome === 'rejected') {
      await operations.invoke(call, 'rejectWithdrawal', { id, reason: withdrawal.reason });
    }
  }
}

/** Gives each person's ID by account. */
async function addPeople(call: Call): Promise<Map<string, number>> {
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  const transactionPasswordHash = await hashPassword(DEMO_TRANSACTION_PASSWORD);
  const adminId = await createUser(call, {
    ...demoAdministrator,
    role: 'administrator',
    passwordHash,
  });
  const byAdmin = { db: call.db, now: call.now, caller: { id: adminId } };
  const ids = new Map([[demoAdministrator.account, adminId]]);

  for (const { account, name, level, isServiceCenter, sponsor = '', points } of demoMembers) {
    const memberId = await createMember(byAdmin, {
      ...{ account, name, level, isServiceCenter, passwordHash, transactionPasswordHash },
      sponsorId: ids.get(sponsor),
    });
    ids.set(account, memberId);
    for (const [kind, amount] of Object.entries(points) as [PointKind, number][]) {
      await grantPoints(
        byAdmin,
        { memberId, kind, amount: toHundredths(amount) },
        'Opening balance',
      );
    }
  }
  return ids;
}
