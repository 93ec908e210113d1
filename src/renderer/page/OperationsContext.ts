import { createContext, use, useCallback } from 'react';
import type { Operation } from '../../contract/page/operation.ts';

export const OperationsContext = createContext<Record<string, Operation>>({});

/** Gives a function that looks up one of the operations that the page came with. */
export function useOperations(): (id: string) => Operation {
  const operations = use(OperationsContext);
  return useCallback(
    (id) => {
      const operation = operations[id];
      if (!operation) throw new Error(`The page does not carry the operation ${id}.`);
      return operation;
    },
    [operations],
  );
}
