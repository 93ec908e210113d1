import { withTransactionPassword } from '../../auth/withTransactionPassword.ts';
import { callerOf } from '../../operations/Call.ts';
import type { Handlers } from '../../operations/Handler.ts';
import { applyForWithdrawal } from './applyForWithdrawal.ts';
import { readWithdrawal, readWithdrawals } from './queries.ts';
import { readTerms } from './readTerms.ts';

export const withdrawalHandlers = {
  getWithdrawalTerms: (call) => readTerms(call, callerOf(call).id),
  applyForWithdrawal: withTransactionPassword(applyForWithdrawal),
  listWithdrawals: (call, input) => readWithdrawals(call.db, callerOf(call).id, input),
  getWithdrawal: (call, { id }) => readWithdrawal(call.db, callerOf(call).id, id),
} satisfies Partial<Handlers>;
