import { upload } from '../../support/server/upload.ts';

export const open = ['getPublicFile'];

export const lists = { listFiles: { as: 'admin' } };

export async function records({ owner }) {
  const { data: file } = await upload(owner, '/uploadFile', 'A receipt');
  const key = file.url.split('/').at(-1);
  return {
    deleteFiles: [file.id, (id) => ({ ids: [id] })],
    getPrivateFile: [key, (name) => ({ key: name }), key.replace(/^.{4}/, 'AAAA')],
  };
}
