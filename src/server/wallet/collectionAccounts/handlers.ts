import { violates } from '../../db/failures.ts';
import { readPage } from '../../db/readPage.ts';
import { found, Refusal } from '../../errors/Refusal.ts';
import { writeLog } from '../../log/writeLog.ts';
import { callerOf } from '../../operations/Call.ts';
import type { Handlers, Input, Model } from '../../operations/Handler.ts';
import { trimmed } from '../../text/trimmed.ts';
import type { BankDetails } from '../tables.ts';
import { accountsOf, bankDetailsOf, labelOf, type AccountRow } from './queries.ts';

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
    return { count: accounts.length, limit: MOST_ACCOUNTS, accountName: name };
  },

  async getCollectionAccount(call, { id }) {
    const own = accountsOf(call.db, callerOf(call).id);
    return toAccount(found(await own.where('id', '=', id).executeTakeFirst()));
  },

  async addCollectionAccount(call, input) {
    const { enabled = true } = input;
    const account = await call.db
      .insertInto('collectionAccounts')
      .values({ ...tidy(input), enabled, memberId: callerOf(call).id, createdAt: call.now })
      .returningAll()
      .executeTakeFirstOrThrow()
      .catch(refuseDuplicate);
    await writeLog(call, 'collectionAccountAdded', labelOf(account));
    return toAccount(account);
  },

  async updateCollectionAccount(call, input) {
    const account = found(
      await call.db
        .updateTable('collectionAccounts')
        .set({ ...tidy(input), enabled: input.enabled })
        .where((where) => where.and({ id: input.id, memberId: callerOf(call).id }))
        .returningAll()
        .executeTakeFirst()
        .catch(refuseDuplicate),
    );
    await writeLog(call, 'collectionAccountChanged', labelOf(account));
    return toAccount(account);
  },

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

function tidy(input: Input<'addCollectionAccount'>): BankDetails {
  return {
    paymentMethod: input.paymentMethod,
    bankName: input.bankName.trim(),
    bankType: input.bankType ?? null,
    branch: trimmed(input.branch),
    accountNumber: input.accountNumber.normalize('NFKC').replace(/\D/g, ''),
    accountName: input.accountName.trim(),
  };
}

function refuseDuplicate(error: unknown): never {
  if (!violates(error, 'one_of_each_account')) throw error;
  throw Refusal.of('errors.duplicateAccount', {}, 'accountNumber');
}

function toAccount(row: AccountRow): Model<'CollectionAccount'> {
  const { id, enabled, bankType, createdAt } = row;
  return {
    id,
    ...bankDetailsOf(row),
    bankType: bankType ?? undefined,
    enabled,
    createdAt: createdAt.toISOString(),
  };
}
