import { compact } from '../../contract/text/compact.ts';
import { attempt, type AttemptLimit } from '../auth/attempts.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import { requirePhone } from '../text/phone.ts';

const CLASHES: AttemptLimit = {
  name: 'clash',
  per: 'subject',
  tries: 30,
  minutes: 24 * 60,
  isQuota: true,
  whenLocked: 'errors.tooManyClashes',
};

/**
 * A registration must say that a phone or ID number is in use, so it can be used to find out who
 * is a member. This counts such tries. Call it in a `prepare` step.
 */
export async function limitClashes(
  call: Call,
  form: { phone: string; idNumber: string },
): Promise<void> {
  const { db } = call;
  const holders = db
    .selectFrom('users')
    .select('id')
    .where('phone', '=', requirePhone(form.phone))
    .union(db.selectFrom('profiles').select('id').where('idNumber', '=', compact(form.idNumber)));
  const isUnused = async (): Promise<boolean> => (await holders.execute()).length === 0;
  await attempt(call, [CLASHES], String(callerOf(call).id), isUnused);
}
