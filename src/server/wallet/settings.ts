import { Setting } from '../settings/Setting.ts';

// Amounts are in points, and a `feeRate` is in percent.

export const withdrawalRules = new Setting('withdrawal', {
  minimum: 100,
  multiple: 10,
  feeRate: 2,
  dailyCap: 20_000,
});

export const transferRules = new Setting('transfer', { minimum: 10, multiple: 10, feeRate: 0 });

export const conversionRules = new Setting('conversion', { dailyCap: 20_000 });

/** Above its threshold, a grant waits for a second administrator. */
export const grantRules = new Setting<{ threshold: number | null }>('grant', { threshold: null });
