import type { ContractOperation } from '../../../generators/contract/Contract.ts';
import type { Call } from '../operations/Call.ts';
import { writeLog } from './writeLog.ts';

/**
 * The general line for an `admin.` write whose handler wrote none, so that none goes unrecorded. It
 * has nothing of the input, which may hold a secret.
 */
export async function logStaffWrite(
  call: Call,
  { id, permission }: ContractOperation,
): Promise<void> {
  if (!permission?.startsWith('admin.')) return;
  const subject = call.translate(`permission.${permission}`);
  await writeLog(call, 'otherStaffAction', subject, { operation: id });
}
