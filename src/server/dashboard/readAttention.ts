import { fromHundredths } from '../../contract/amount.ts';
import { owedBy } from '../awards/owedBy.ts';
import { levelNames } from '../awards/planVersions.ts';
import { countRows } from '../db/countRows.ts';
import { packageDaysOf } from '../history/volumes.ts';
import { readBalances } from '../ledger/readBalances.ts';
import { countUnreadNotices } from '../notices/notices.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { ordersOf } from '../orders/queries.ts';
import { dayOf } from '../time/days.ts';
import { accountsOf } from '../wallet/collectionAccounts/queries.ts';
import { readOpenApplications } from './readOpenApplications.ts';

/** Reads only the caller's own rows, each by an index on her ID. */
export async function readAttention(call: Call): Promise<Model<'Attention'>> {
  const { db, now } = call;
  const { id } = callerOf(call);
  const { level, transactionPasswordHash } = await db
    .selectFrom('members')
    .innerJoin('users', 'users.id', 'members.id')
    .select(['level', 'transactionPasswordHash'])
    .where('members.id', '=', id)
    .executeTakeFirstOrThrow();
  const { earnsFrom } = await packageDaysOf(db, id, dayOf(now));
  const { available } = await readBalances(db, id);
  const accounts = await countRows(accountsOf(db, id).where('enabled', '=', true));
  const orders = ordersOf(db, id);
  const payable = orders.where('status', '=', 'unpaid').where('expiresAt', '>', now);

  return {
    unpaidOrders: await countRows(payable),
    parcels: await countRows(orders.where('status', '=', 'toReceive')),
    unreadNotices: await countUnreadNotices(db, id),
    owed: fromHundredths(await owedBy(db, id)),
    lacksCollectionAccount: available.bonus > 0 && accounts === 0,
    lacksTransactionPassword: transactionPasswordHash === null,
    waitingLevel: earnsFrom === null ? null : { name: (await levelNames(call))(level), earnsFrom },
    applications: await readOpenApplications(call),
  };
}
