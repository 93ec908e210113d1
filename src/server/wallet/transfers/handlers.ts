import { fromHundredths } from '../../../contract/amount.ts';
import { withTransactionPassword } from '../../auth/withTransactionPassword.ts';
import { owedBy } from '../../awards/owedBy.ts';
import { readBalances } from '../../ledger/readBalances.ts';
import { findMember } from '../../members/findMember.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Handlers, Model } from '../../operations/Handler.ts';
import { maskName } from '../../text/mask.ts';
import { transferRules } from '../settings.ts';
import { readTransfers } from './queries.ts';
import { sendTransfer } from './sendTransfer.ts';

export const transferHandlers = {
  async getTransferTerms(call, { toMemberNo = '' }) {
    const { db } = call;
    const { id } = callerOf(call);
    return {
      ...(await transferRules.read(db)),
      balances: (await readBalances(db, id)).available,
      owed: fromHundredths(await owedBy(db, id)),
      recipient: await findRecipient(call, toMemberNo),
    };
  },
  getRecipient: (call, { memberNo }) => findRecipient(call, memberNo),
  sendTransfer: withTransactionPassword(sendTransfer),
  listTransfersOut: (call, input) => readTransfers(call, 'fromId', input),
  listTransfersIn: (call, input) => readTransfers(call, 'toId', input),
} satisfies Partial<Handlers>;

async function findRecipient(call: Call, memberNo: string): Promise<Model<'Recipient'>> {
  const member = await findMember(call.db, { memberNo });
  if (!member) return { state: 'unknown', memberNo: null, name: null };
  const known = { memberNo: member.memberNo, name: maskName(member.name) };
  if (member.id === callerOf(call).id) return { state: 'self', ...known };
  return { state: member.isFrozen ? 'frozen' : 'ready', ...known };
}
