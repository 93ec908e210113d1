import type { Model } from '../operations/Handler.ts';
import { Setting } from '../settings/Setting.ts';

export const mallSettings = new Setting<Model<'MallSettings'>>('mall', {
  refundWindow: 10,
  buyBackRate: 90,
  buyBackMonths: 6,
  unpaidMinutes: 30,
  mostUnpaid: 3,
  appOnly: [],
});
