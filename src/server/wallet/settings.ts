import { Setting } from '../settings/Setting.ts';

/** In points, except for `feeRate`, which is in percent. */
export const withdrawalRules = new Setting('withdrawal', {
  minimum: 100,
  multiple: 10,
  feeRate: 2,
  dailyCap: 20_000,
});

/** The currency of payouts, and how much of it one point is worth. */
export const payoutCurrency = new Setting('currency', { currency: 'MYR', exchangeRate: 1 });
