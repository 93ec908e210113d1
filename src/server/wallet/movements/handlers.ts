import { readBalances } from '../../ledger/readBalances.ts';
import { readMovements } from '../../ledger/readMovements.ts';
import { callerOf } from '../../operations/Call.ts';
import type { Handlers } from '../../operations/Handler.ts';
import { optionsOf } from '../../system/optionsOf.ts';

export const movementHandlers = {
  getMovementFilters: async (call) => ({
    kinds: optionsOf(call, 'pointKind'),
    causes: optionsOf(call, 'movementCause'),
    balances: (await readBalances(call.db, callerOf(call).id)).available,
  }),

  listMovements: (call, input) => readMovements(call.db, callerOf(call).id, input),
} satisfies Partial<Handlers>;
