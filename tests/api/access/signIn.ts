import type { Access } from '../../support/server/Access.ts';

export const open = [
  ...['createToken', 'signIn', 'signInByMobile', 'showQrCode', 'signInByQr', 'getImageCode'],
  ...['sendCheckCode', 'resetPassword', 'getSiteInfo', 'getDictionary'],
];

export const records: Access['records'] = async ({ owner }) => {
  const { rows } = await owner.get('listSessions', {});
  return { endSession: [rows[0]!.id, (id) => ({ id })] };
};

export const lists: Access['lists'] = {
  listOutbox: {
    async input(admin) {
      await admin.get('sendCheckCode', { purpose: 'register', phone: '012-900 0001' });
      return {};
    },
  },
};
