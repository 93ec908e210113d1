import { decide, type Decision } from '../../approvals/decide.ts';
import { withTransactionPassword } from '../../auth/withTransactionPassword.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Handlers, Model } from '../../operations/Handler.ts';
import { applyForWithdrawal } from './applyForWithdrawal.ts';
import { withdrawalFlow } from './flow.ts';
import { readWithdrawal, readWithdrawals } from './queries.ts';
import { readTerms } from './readTerms.ts';

export const withdrawalHandlers = {
  getWithdrawalTerms: (call) => readTerms(call, callerOf(call).id),
  applyForWithdrawal: withTransactionPassword(applyForWithdrawal),
  listWithdrawals: (call, input) =>
    readWithdrawals(call.db, { ...input, memberId: callerOf(call).id }),
  getWithdrawal: (call, { id }) => readWithdrawal(call.db, { id, memberId: callerOf(call).id }),
  cancelWithdrawal: (call, { id }) => conclude(call, { id, outcome: 'cancelled' }),

  listAllWithdrawals: ({ db }, input) => readWithdrawals(db, input),
  getAnyWithdrawal: ({ db }, { id }) => readWithdrawal(db, { id }),
  approveWithdrawal: (call, { id }) => conclude(call, { id, outcome: 'approved' }),
  rejectWithdrawal: (call, { id, reason }) =>
    conclude(call, { id, outcome: 'rejected', reason: reason.trim() }),
} satisfies Partial<Handlers>;

async function conclude(call: Call, decision: Decision): Promise<Model<'Withdrawal'>> {
  await decide(call, withdrawalFlow, decision);
  return readWithdrawal(call.db, { id: decision.id });
}
