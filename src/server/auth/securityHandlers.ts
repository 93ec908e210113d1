import { readPage } from '../db/readPage.ts';
import { found } from '../errors/Refusal.ts';
import { writeLog } from '../log/writeLog.ts';
import { callerOf } from '../operations/Call.ts';
import type { Handlers } from '../operations/Handler.ts';
import { company } from '../settings/company.ts';
import { writePhone } from '../text/phone.ts';
import { describeDevice } from './describeDevice.ts';
import { digest } from './secrets.ts';
import { endSessionsOf } from './sessions.ts';

export const securityHandlers = {
  async getSiteInfo({ db, delivery, features }) {
    const { name, logo } = await company.read(db);
    const [hasSms, hasEmail] = [delivery.offers('sms'), delivery.offers('email')];
    return { name, logo, hasSms, hasEmail, isDemo: features.includes('demo') };
  },

  async getSecurity(call) {
    const { phone, email, transactionPasswordHash } = await call.db
      .selectFrom('users')
      .select(['phone', 'email', 'transactionPasswordHash'])
      .where('id', '=', callerOf(call).id)
      .executeTakeFirstOrThrow();
    return {
      phone: phone && writePhone(phone),
      email,
      hasTransactionPassword: transactionPasswordHash !== null,
    };
  },

  async listSessions(call, input) {
    const { db, now, client, translate } = call;
    const query = db
      .selectFrom('sessions')
      .selectAll()
      .where('userId', '=', callerOf(call).id)
      .where('expiresAt', '>', now);
    const { rows, total } = await readPage(db, query, input, {
      keys: { createdAt: 'createdAt' },
      unique: 'id',
    });
    return {
      total,
      rows: rows.map(({ id, keyHash, cookieHash, userAgent, address, createdAt, usedAt }) => ({
        id,
        device: cookieHash ? describeDevice(userAgent, translate) : translate('sessions.program'),
        address,
        createdAt: createdAt.toISOString(),
        usedAt: usedAt.toISOString(),
        isCurrent: keyHash === digest(client?.key ?? ''),
      })),
    };
  },

  async endSession(call, { id }) {
    const caller = callerOf(call);
    found(
      await call.db
        .deleteFrom('sessions')
        .where('id', '=', id)
        .where('userId', '=', caller.id)
        .returning('id')
        .executeTakeFirst(),
    );
    await writeLog(call, 'sessionsEnded', caller.account);
    return null;
  },

  async endOtherSessions(call) {
    const { id, account } = callerOf(call);
    await endSessionsOf(call, id);
    await writeLog(call, 'sessionsEnded', account);
    return null;
  },
} satisfies Partial<Handlers>;
