import { withTransactionPassword } from '../../auth/withTransactionPassword.ts';
import { readPage } from '../../db/readPage.ts';
import { found } from '../../errors/Refusal.ts';
import { writeLog } from '../../log/writeLog.ts';
import { callerOf } from '../../operations/Call.ts';
import type { Handlers, Model } from '../../operations/Handler.ts';
import { optionsOf } from '../../system/optionsOf.ts';
import { accountsOf, labelOf, type AccountRow } from './queries.ts';
import { addAccount, changeAccount } from './saveAccount.ts';

const MOST_ACCOUNTS = 10;

export const collectionAccountHandlers = {
  async listCollectionAccounts(call, input) {
    const { rows, total } = await readPage(call.db, accountsOf(call.db, callerOf(call).id), input, {
      keys: { createdAt: 'createdAt', bankName: 'bankName' },
      unique: 'id',
    });
    return { rows: rows.map(toAccount), total };
  },

  async getCollectionAccountTerms(call) {
    const { id, name } = callerOf(call);
    const accounts = await accountsOf(call.db, id).execute();
    return {
      count: accounts.length,
      limit: MOST_ACCOUNTS,
      accountName: name,
      banks: optionsOf(call, 'bank'),
      eWallets: optionsOf(call, 'eWallet'),
    };
  },

  async getCollectionAccount(call, { id }) {
    const own = accountsOf(call.db, callerOf(call).id);
    return toAccount(found(await own.where('id', '=', id).executeTakeFirst()));
  },

  addCollectionAccount: withTransactionPassword(async (call, input) =>
    toAccount(await addAccount(call, callerOf(call).id, input)),
  ),

  updateCollectionAccount: withTransactionPassword(async (call, input) =>
    toAccount(await changeAccount(call, callerOf(call).id, input)),
  ),

  async deleteCollectionAccount(call, { id }) {
    const account = found(
      await call.db
        .deleteFrom('collectionAccounts')
        .where((where) => where.and({ id, memberId: callerOf(call).id }))
        .returningAll()
        .executeTakeFirst(),
    );
    await writeLog(call, 'collectionAccountDeleted', labelOf(account));
    return null;
  },
} satisfies Partial<Handlers>;

function toAccount(row: AccountRow): Model<'CollectionAccount'> {
  const { id, paymentMethod, bankName, branch, accountNumber, accountName, cardPhoto } = row;
  return {
    ...{ id, paymentMethod, bankName, branch, accountNumber, accountName, cardPhoto },
    bankType: row.bankType ?? undefined,
    enabled: row.enabled,
    createdAt: row.createdAt.toISOString(),
  };
}
