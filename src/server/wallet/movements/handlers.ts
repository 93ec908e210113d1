import { readBalances } from '../../ledger/readBalances.ts';
import { readMovements } from '../../ledger/readMovements.ts';
import { callerOf } from '../../operations/Call.ts';
import type { Handlers } from '../../operations/Handler.ts';
import { optionsOf } from '../../system/optionsOf.ts';
import { readConversionTerms } from '../conversions/readTerms.ts';
import { readTerms } from '../withdrawals/readTerms.ts';

export const movementHandlers = {
  async getWallet(call) {
    const { id } = callerOf(call);
    const { withdrawable, owed } = await readTerms(call, id);
    const { convertibleBonus, convertibleOrder } = await readConversionTerms(call, id);
    const balances = await readBalances(call.db, id);
    return { ...balances, withdrawable, convertibleBonus, convertibleOrder, owed };
  },

  getMovementFilters: async (call) => ({
    kinds: optionsOf(call, 'pointKind'),
    causes: optionsOf(call, 'movementCause'),
    balances: (await readBalances(call.db, callerOf(call).id)).available,
  }),

  listMovements: (call, input) => readMovements(call.db, callerOf(call).id, input),
} satisfies Partial<Handlers>;
