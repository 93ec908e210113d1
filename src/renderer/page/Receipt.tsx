import { use, useEffect, useRef } from 'react';
import { holds } from '../../contract/expression/evaluate.ts';
import type { Receipt as Compiled } from '../../contract/page/page.ts';
import { stringifyJson } from '../../contract/wire/losslessJson.ts';
import { inputOf } from '../data/inputOf.ts';
import { refreshReads } from '../data/readQuery.ts';
import { useRuntime } from '../runtime/Runtime.ts';
import { useOperations } from './OperationsContext.ts';
import { OpenContext } from './OpenContext.ts';
import { useScope } from './ScopeContext.tsx';

/** Tells the server, once and quietly, that the page has been before its viewer's eyes. */
export function Receipt({ receipt }: { receipt: Compiled }): null {
  const runtime = useRuntime();
  const scope = useScope();
  const operation = useOperations()(receipt.call.operation);
  const isOpen = use(OpenContext);
  const sent = useRef<string>(undefined);
  if (!operation.isReceipt) throw new Error(`${operation.id} is not a receipt.`);

  const input = inputOf(receipt.call, scope);
  const isDue = isOpen && holds(receipt.when ?? 'true', scope, 'when');
  useEffect(() => {
    function send(): void {
      const key = stringifyJson(input);
      if (!isDue || document.hidden || sent.current === key) return;
      sent.current = key;
      runtime.api.call(operation, input, { quiet: true }).then(
        () => refreshReads(runtime),
        // She asked for nothing, so she is told nothing: the record just stays unseen.
        () => undefined,
      );
    }
    send();
    document.addEventListener('visibilitychange', send);
    return () => document.removeEventListener('visibilitychange', send);
  });
  return null;
}
