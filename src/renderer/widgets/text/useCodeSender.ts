import { skipToken, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Field } from '../../../contract/page/field.ts';
import { useSend } from '../../action/useSend.tsx';
import { inputOf } from '../../data/inputOf.ts';
import { useOperations } from '../../page/OperationsContext.ts';
import { useScope } from '../../page/ScopeContext.tsx';
import { useRuntime } from '../../runtime/Runtime.ts';
import { settingOf } from '../settingOf.ts';
import { useCountdown } from './useCountdown.ts';

interface Progress {
  isSending: boolean;
  error?: unknown;
}

export interface CodeSender extends Progress {
  /** Gives whether a code went out. */
  send: () => Promise<boolean>;
  hasSent: boolean;
  /** The seconds before another may be asked for. */
  wait: number;
}

/** Asks for a one-time code. The wait starts on success, and belongs to the address it went to. */
export function useCodeSender(field: Field): CodeSender {
  const { queries } = useRuntime();
  const callOperation = useSend();
  const operationOf = useOperations();
  const { call } = field;
  const input = inputOf(call, useScope());
  const seconds = settingOf(field, 'seconds', 'number') ?? 60;

  // Kept with the queries, so that it outlasts this control when she steps back and forth.
  const queryKey = ['codeSent', call?.operation, input];
  const { data: until } = useQuery<number>({ queryKey, queryFn: skipToken });
  const wait = Math.min(seconds, useCountdown(until));

  const [{ isSending, error }, setState] = useState<Progress>({ isSending: false });
  async function send(): Promise<boolean> {
    if (!call || isSending || wait > 0) return false;
    setState({ isSending: true });
    try {
      const reply = await callOperation(operationOf(call.operation), input, { quiet: true });
      if (reply) queries.setQueryData(queryKey, Date.now() + seconds * 1000);
      setState({ isSending: false });
      return reply !== undefined;
    } catch (failure) {
      setState({ isSending: false, error: failure });
      return false;
    }
  }
  return { send, isSending, error, hasSent: until !== undefined, wait };
}
