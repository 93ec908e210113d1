import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { stringifyJson } from '../../../contract/wire/losslessJson.ts';
import type { Reply } from '../../data/createApi.ts';
import type { Input } from '../../data/encodeInput.ts';
import { NO_READ, readQuery } from '../../data/readQuery.ts';
import { useOperations } from '../../page/OperationsContext.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { useAfterPause } from '../../runtime/useAfterPause.ts';

export interface SettledRead {
  /** An answer is on its way, or will be asked for once she pauses. */
  isPending: boolean;
  /** These two are for the present input, never for an earlier one. */
  reply: Reply | undefined;
  error: Error | null;
  retry: () => void;
}

/** Reads with an input that is being typed, once it stands still. With no input it reads nothing. */
export function useSettledRead(id: string | undefined, input: Input | undefined): SettledRead {
  const runtime = useRuntime();
  const operationOf = useOperations();
  // A change of language changes the query's key.
  useTranslation();

  const key = stringifyJson(input);
  const [settledKey, setSettledKey] = useState(key);
  useAfterPause(key, setSettledKey);

  const isWanted = id !== undefined && input !== undefined;
  const isAsked = isWanted && key === settledKey;
  const query = useQuery(isAsked ? readQuery(runtime, operationOf(id), input, true) : NO_READ);
  return {
    isPending: isWanted && (!isAsked || query.isFetching),
    reply: query.data,
    error: query.error,
    retry: () => void query.refetch(),
  };
}
