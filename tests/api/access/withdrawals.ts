import { BANK } from '../../support/server/startTestServer.ts';

const recipient = { sharedBecause: 'Any member may receive a transfer. Her name is masked.' };

export async function records({ member, owner, admin }) {
  const rejected = await owner.get('applyForWithdrawal', owner.form);
  await admin.get('rejectApplication', { id: rejected.id, reason: 'Gives her a notice' });
  const pending = await owner.get('applyForWithdrawal', owner.form);
  const [notice] = (await owner.get('listNotices', {})).rows;
  const { accountId } = owner.form;
  return {
    getCollectionAccount: [accountId, (id) => ({ id })],
    updateCollectionAccount: [accountId, (id) => ({ ...BANK, id, bankName: 'Changed' })],
    deleteCollectionAccount: [accountId, (id) => ({ id })],
    applyForWithdrawal: [accountId, (id) => ({ ...member.form, accountId: id })],
    getWithdrawal: [pending.id, (id) => ({ id })],
    cancelApplication: [pending.id, (id) => ({ id })],
    getOwnApplication: [pending.id, (id) => ({ id })],
    getTransferTerms: recipient,
    getRecipient: recipient,
    sendTransfer: recipient,
    markNoticesRead: [notice.id, (id) => ({ ids: [id] })],
  };
}
