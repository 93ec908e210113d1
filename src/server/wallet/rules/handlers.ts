import type { Db } from '../../db/Db.ts';
import { writeLog } from '../../log/writeLog.ts';
import type { Call } from '../../operations/Call.ts';
import type { Handlers, Model } from '../../operations/Handler.ts';
import { conversionRules, grantRules, transferRules, withdrawalRules } from '../settings.ts';

type Rules = Required<Model<'WalletRules'>>;

export const walletRuleHandlers = {
  getWalletRules: ({ db }) => readRules(db),

  async saveWalletRules(call, input) {
    const rules = { grantThreshold: null, ...input };
    const before = await readRules(call.db);
    await storeRules(call.db, rules);
    await logChanges(call, before, rules);
    return rules;
  },
} satisfies Partial<Handlers>;

async function readRules(db: Db): Promise<Rules> {
  const withdrawal = await withdrawalRules.read(db);
  const transfer = await transferRules.read(db);
  return {
    withdrawalMinimum: withdrawal.minimum,
    withdrawalMultiple: withdrawal.multiple,
    withdrawalFeeRate: withdrawal.feeRate,
    withdrawalDailyCap: withdrawal.dailyCap,
    transferMinimum: transfer.minimum,
    transferMultiple: transfer.multiple,
    transferFeeRate: transfer.feeRate,
    conversionDailyCap: (await conversionRules.read(db)).dailyCap,
    grantThreshold: (await grantRules.read(db)).threshold,
  };
}

async function storeRules(db: Db, rules: Rules): Promise<void> {
  await withdrawalRules.change(db, {
    minimum: rules.withdrawalMinimum,
    multiple: rules.withdrawalMultiple,
    feeRate: rules.withdrawalFeeRate,
    dailyCap: rules.withdrawalDailyCap,
  });
  await transferRules.change(db, {
    minimum: rules.transferMinimum,
    multiple: rules.transferMultiple,
    feeRate: rules.transferFeeRate,
  });
  await conversionRules.change(db, { dailyCap: rules.conversionDailyCap });
  await grantRules.change(db, { threshold: rules.grantThreshold });
}

/** One line for each rule. The threshold has its own action, so that lifting it stands out. */
async function logChanges(call: Call, before: Rules, after: Rules): Promise<void> {
  for (const rule of Object.keys(before) as (keyof Rules)[]) {
    const [from, to] = [before[rule], after[rule]];
    if (from === to) continue;
    const change = `${from ?? '∞'} → ${to ?? '∞'}`;
    if (rule === 'grantThreshold') await writeLog(call, 'grantThresholdChanged', change);
    else
      await writeLog(
        call,
        'walletRuleChanged',
        `${call.translate(`walletRule.${rule}`)} ${change}`,
      );
  }
}
