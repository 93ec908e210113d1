import { withTransactionPassword } from '../auth/withTransactionPassword.ts';
import { callerOf } from '../operations/Call.ts';
import type { Handlers } from '../operations/Handler.ts';
import { readOrder } from '../orders/reading/readOrder.ts';
import { applyForUpgrade } from './applyForUpgrade.ts';
import { readUpgradeTerms } from './readUpgradeTerms.ts';

export const upgradeHandlers = {
  getUpgradeTerms: readUpgradeTerms,
  applyForUpgrade: withTransactionPassword(async (call, input) => {
    const { id } = await applyForUpgrade(call, callerOf(call).id, input);
    return readOrder(call, id);
  }),
} satisfies Partial<Handlers>;
