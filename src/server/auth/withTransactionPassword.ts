import { Refusal } from '../errors/Refusal.ts';
import { writeLog } from '../log/writeLog.ts';
import { callerOf } from '../operations/Call.ts';
import type { Prepared, Run } from '../operations/Handler.ts';
import { attempt, type AttemptLimit } from './attempts.ts';
import { isPassword } from './secrets.ts';

const LIMIT: AttemptLimit = {
  name: 'transactionPassword',
  tries: 5,
  minutes: 15,
  whenLocked: 'errors.transactionPasswordLocked',
};

/** Lets a handler run only with the caller's transaction password. */
export function withTransactionPassword<Input extends { transactionPassword: string }, Data>(
  run: Run<Input, Data>,
): Prepared<Input, Data> {
  return {
    async prepare(call, { transactionPassword }) {
      const { id, account } = callerOf(call);
      const { transactionPasswordHash } = await call.db
        .selectFrom('users')
        .select('transactionPasswordHash')
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      const verdict = await attempt(call, LIMIT, String(id), () =>
        isPassword(transactionPassword, transactionPasswordHash),
      );
      if (verdict.isRight) return run;
      await writeLog(call, 'transactionPasswordFailed', account);
      const values = { left: verdict.triesLeft };
      throw Refusal.of('errors.wrongTransactionPassword', values, 'transactionPassword');
    },
  };
}
