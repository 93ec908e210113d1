import { Refusal } from '../../errors/Refusal.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Handlers } from '../../operations/Handler.ts';
import { siteUrl } from '../../settings/siteUrl.ts';
import { admitBrowser, requireStanding } from '../admit.ts';
import { describeDevice } from '../describeDevice.ts';
import { networkOf } from '../networkOf.ts';
import { codeOf, findQrSignIn, moveQrSignIn, openQrSignIn, statusAt } from './qrSignIns.ts';

export const qrHandlers = {
  async showQrCode(call, { secret }) {
    const code = codeOf(secret);
    const signIn = (await findQrSignIn(call, code)) ?? (await openQrSignIn(call, code));
    return {
      link: `${await siteUrl(call)}/confirmSignIn/${code}`,
      status: statusAt(call.now, signIn),
    };
  },

  async signInByQr(call, { secret, remember }) {
    const code = codeOf(secret);
    const userId = (await findQrSignIn(call, code))?.userId;
    if (!userId) throw Refusal.of('errors.qrCodeOver');
    // Her row before the code's: the order in which a change of password locks them.
    await requireStanding(call, { id: userId });
    if (!(await moveQrSignIn(call, code, { from: 'confirmed', to: 'used', userId }))) {
      throw Refusal.of('errors.qrCodeOver');
    }
    return admitBrowser(call, { id: userId }, 'qr', remember);
  },

  async getQrRequest(call, { code }) {
    const signIn = await findQrSignIn(call, code);
    const isHers = signIn && (signIn.userId === null || signIn.userId === callerOf(call).id);
    if (!isHers) return { status: 'expired', browser: null };
    return {
      status: statusAt(call.now, signIn),
      browser: {
        device: describeDevice(signIn.userAgent, call.translate),
        address: signIn.address,
        askedAt: signIn.createdAt.toISOString(),
        isNearby: networkOf(signIn.address ?? '') === networkOf(call.address),
      },
    };
  },

  confirmQrSignIn: (call, { code }) => decide(call, code, 'confirmed'),
  declineQrSignIn: (call, { code }) => decide(call, code, 'declined'),
} satisfies Partial<Handlers>;

async function decide(call: Call, code: string, to: 'confirmed' | 'declined'): Promise<null> {
  const { id: userId, role } = callerOf(call);
  // A role of staff may list any permission, and they must not get round their second factor.
  if (role !== 'member') throw Refusal.of('errors.forbidden');
  if (await moveQrSignIn(call, code, { from: 'waiting', to, userId })) return null;
  throw Refusal.of('errors.qrCodeOver');
}
