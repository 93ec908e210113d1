import { compact } from '../../contract/text/compact.ts';
import { requireOwnFile } from '../files/requireOwnFile.ts';
import { writeLog } from '../log/writeLog.ts';
import { changeProfile, type ProfileChanges } from '../members/changeProfile.ts';
import { findMember } from '../members/findMember.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Handlers, Model } from '../operations/Handler.ts';
import { writePhone } from '../text/phone.ts';
import { trimmedIfGiven } from '../text/trimmed.ts';
import { findPushSettings, savePushSettings } from './pushSettings.ts';
import { readProfile } from './readProfile.ts';

export const accountHandlers = {
  getOwnAccount: readOwnAccount,

  async updateOwnAccount(call, input) {
    const { id, account, name: before } = callerOf(call);
    const name = input.name?.trim() ?? before;
    if (name !== before) {
      await call.db.updateTable('users').set({ name }).where('id', '=', id).execute();
      await writeLog(call, 'renamed', account, { before, name });
    }
    return changeOwn(call, {
      nickname: trimmedIfGiven(input.nickname),
      avatarId: await photoId(call, 'avatar', input.avatar),
    });
  },

  async updateOwnIdentity(call, { idType, idNumber, idAddress, idFront, idBack }) {
    await writeLog(call, 'identityChanged', callerOf(call).account);
    return changeOwn(call, {
      idType,
      idNumber: idNumber && compact(idNumber),
      isCompany: idType === 'company' || undefined,
      idAddress: trimmedIfGiven(idAddress),
      idFrontId: await photoId(call, 'idFront', idFront),
      idBackId: await photoId(call, 'idBack', idBack),
    });
  },

  async setCompanyFlag(call, { isCompany }) {
    await writeLog(call, 'identityChanged', callerOf(call).account, { isCompany });
    return changeOwn(call, { isCompany });
  },

  async getPushSettings(call) {
    const language = call.language as Model<'PushSettings'>['language'];
    const stored = await findPushSettings(call.db, callerOf(call).id);
    return stored ?? { approvals: false, shipments: false, transfers: false, language };
  },

  async savePushSettings(call, settings) {
    await savePushSettings(call.db, callerOf(call).id, settings);
    return settings;
  },
} satisfies Partial<Handlers>;

async function readOwnAccount(call: Call): Promise<Model<'OwnAccount'>> {
  const { id } = callerOf(call);
  const user = await call.db
    .selectFrom('users')
    .select(['account', 'name', 'phone', 'email', 'createdAt'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const profile = (await findMember(call.db, { id })) ? await readProfile(call, id) : null;
  const phone = user.phone && writePhone(user.phone);
  return { ...user, phone, createdAt: user.createdAt.toISOString(), profile };
}

async function changeOwn(call: Call, changes: ProfileChanges): Promise<Model<'OwnAccount'>> {
  await changeProfile(call.db, callerOf(call).id, changes);
  return readOwnAccount(call);
}

async function photoId(
  call: Call,
  field: string,
  url: string | null | undefined,
): Promise<number | null | undefined> {
  if (url === undefined || url === null) return url;
  return (await requireOwnFile(call, { url, ownerId: callerOf(call).id, field, isImage: true })).id;
}
