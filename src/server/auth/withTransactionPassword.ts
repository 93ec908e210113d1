import { Refusal } from '../errors/Refusal.ts';
import { writeLog } from '../log/writeLog.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Prepared, Run } from '../operations/Handler.ts';
import { attempt } from './attempts.ts';
import { TRANSACTION_PASSWORD } from './limits.ts';
import { isPassword } from './secrets.ts';

/** Lets a handler run only with the caller's transaction password. */
export function withTransactionPassword<Input extends { transactionPassword: string }, Data>(
  run: Run<Input, Data>,
): Prepared<Input, Data> {
  return {
    async prepare(call, { transactionPassword }) {
      await checkTransactionPassword(call, transactionPassword);
      return run;
    },
  };
}

/** The same check, for a `prepare` step that has more to do. */
export async function checkTransactionPassword(call: Call, typed: string): Promise<void> {
  const field = 'transactionPassword';
  const { id, account } = callerOf(call);
  const { transactionPasswordHash: stored } = await call.db
    .selectFrom('users')
    .select('transactionPasswordHash')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (stored === null) throw Refusal.of('errors.noTransactionPassword', {}, field);

  const check = (): Promise<boolean> => isPassword(typed, stored);
  const verdict = await attempt(call, TRANSACTION_PASSWORD, String(id), check);
  if (verdict.isRight) return;
  await writeLog(call, 'transactionPasswordFailed', account);
  throw Refusal.of('errors.wrongTransactionPassword', { left: verdict.triesLeft }, field);
}
