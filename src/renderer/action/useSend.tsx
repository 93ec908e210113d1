import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import type { Operation } from '../../contract/page/operation.ts';
import { CallError } from '../data/CallError.ts';
import type { CallOptions, Reply } from '../data/createApi.ts';
import type { Input } from '../data/encodeInput.ts';
import { readQuery, refreshReads } from '../data/readQuery.ts';
import { termsInput } from '../data/termsInput.ts';
import { useAsk } from '../overlay/useAsk.tsx';
import { loadChunk } from '../page/loadChunk.ts';
import { useOperations } from '../page/OperationsContext.ts';
import { useRuntime } from '../runtime/Runtime.ts';

/** Gives undefined if the person, shown what would be sent, thought better of it. */
export type Send = (
  operation: Operation,
  input: Input,
  options?: CallOptions,
) => Promise<Reply | undefined>;

/**
 * Gives the function through which a page's buttons and forms call an operation. If the contract
 * asks for a review, it is shown here, where no page can skip or reword it.
 */
export function useSend(): Send {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const operationOf = useOperations();
  const ask = useAsk();

  return useCallback(
    async (operation, input, options) => {
      const { review, terms: source } = operation;
      if (review) {
        const query =
          source &&
          readQuery(runtime, operationOf(source.operation), termsInput(source, input) ?? {});
        const [{ Review }, terms] = await Promise.all([
          loadChunk(() => import('./Review.tsx')),
          query && runtime.queries.fetchQuery(query),
        ]);
        const lines = <Review lines={review} scope={{ form: input, terms: terms?.data }} />;
        if (!(await ask(lines, { title: t('ui.review') }))) return undefined;
      }

      const reply = await runtime.api.call(operation, input, options).catch((error: unknown) => {
        // A conflict means that what is on screen is out of date.
        if (error instanceof CallError && error.status === 409) void refreshReads(runtime);
        throw error;
      });
      if (operation.effect === 'write') void refreshReads(runtime);
      return reply;
    },
    [ask, operationOf, runtime, t],
  );
}
