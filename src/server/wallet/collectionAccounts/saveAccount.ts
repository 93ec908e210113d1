import type { Context } from '../../Context.ts';
import { violates } from '../../db/failures.ts';
import { found, Refusal } from '../../errors/Refusal.ts';
import { requireOwnFile } from '../../files/requireOwnFile.ts';
import { writeLog } from '../../log/writeLog.ts';
import type { Input } from '../../operations/Handler.ts';
import { compact } from '../../../contract/text/compact.ts';
import { trimmed } from '../../text/trimmed.ts';
import type { BankDetails } from '../tables.ts';
import { cardPhoto, labelOf, type AccountRow } from './queries.ts';

type Form = Omit<Input<'addCollectionAccount'>, 'transactionPassword'>;

/** Without a payment method, it is a bank account. */
export type NewAccount = Partial<Form> & Pick<Form, 'bankName' | 'accountNumber' | 'accountName'>;

/** Gives a member a collection account, whose fields have passed the contract. */
export async function addAccount(
  context: Context,
  memberId: number,
  form: NewAccount,
): Promise<AccountRow> {
  const { enabled = true } = form;
  const account = await context.db
    .insertInto('collectionAccounts')
    .values({ ...(await tidy(context, memberId, form)), enabled, memberId, createdAt: context.now })
    .returningAll()
    .returning(cardPhoto)
    .executeTakeFirstOrThrow()
    .catch(refuseDuplicate);
  await writeLog(context, 'collectionAccountAdded', labelOf(account));
  return account;
}

export async function changeAccount(
  context: Context,
  memberId: number,
  form: Form & { id: number },
): Promise<AccountRow> {
  const account = found(
    await context.db
      .updateTable('collectionAccounts')
      .set({ ...(await tidy(context, memberId, form)), enabled: form.enabled })
      .where((where) => where.and({ id: form.id, memberId }))
      .returningAll()
      .returning(cardPhoto)
      .executeTakeFirst()
      .catch(refuseDuplicate),
  );
  await writeLog(context, 'collectionAccountChanged', labelOf(account));
  return account;
}

async function tidy(context: Context, ownerId: number, form: NewAccount): Promise<BankDetails> {
  const url = form.cardPhoto;
  const photo = url
    ? await requireOwnFile(context, { url, ownerId, field: 'cardPhoto', isImage: true })
    : null;
  return {
    paymentMethod: form.paymentMethod ?? 'bankTransfer',
    bankName: form.bankName.trim(),
    bankType: form.bankType ?? null,
    branch: trimmed(form.branch),
    accountNumber: compact(form.accountNumber),
    accountName: form.accountName.trim(),
    cardPhotoId: photo?.id ?? null,
  };
}

function refuseDuplicate(error: unknown): never {
  if (!violates(error, 'one_of_each_account')) throw error;
  throw Refusal.of('errors.duplicateAccount', {}, 'accountNumber');
}
