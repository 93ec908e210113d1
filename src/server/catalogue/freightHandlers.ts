import { writeLog } from '../log/writeLog.ts';
import type { Handlers } from '../operations/Handler.ts';
import { standardFreight } from './freight.ts';

export const freightHandlers = {
  getFreight: ({ db }) => standardFreight.read(db),

  async saveFreight(call, { west, east, westFreeFrom = null, eastFreeFrom = null }) {
    const rates = { west, east, westFreeFrom, eastFreeFrom };
    await standardFreight.change(call.db, rates);
    await writeLog(call, 'freightChanged', `${west} / ${east}`, rates);
    return rates;
  },
} satisfies Partial<Handlers>;
