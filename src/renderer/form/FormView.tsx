import { useQuery } from '@tanstack/react-query';
import { useMemo, type ReactNode } from 'react';
import { evaluate } from '../../contract/expression/evaluate.ts';
import type { FormBlock } from '../../contract/page/block.ts';
import { stringifyJson } from '../../contract/wire/losslessJson.ts';
import { inputOf } from '../data/inputOf.ts';
import { useRead } from '../data/useRead.ts';
import { usePageId } from '../page/PageIdContext.ts';
import { ScopeContext, useScope } from '../page/ScopeContext.tsx';
import { useRuntime } from '../runtime/Runtime.ts';
import { Card } from '../ui/Card.tsx';
import { ErrorState } from '../ui/ErrorState.tsx';
import { LoadingState } from '../ui/LoadingState.tsx';
import './form.css';
import { FormBody } from './FormBody.tsx';
import { linkValidator } from './judge/linkValidator.ts';

/** The form block. It fetches the record and the validator side by side, and then draws. */
export function FormView({ block }: { block: FormBlock }): ReactNode {
  const { importAsset } = useRuntime();
  const page = useScope();
  const pageId = usePageId();
  const loaded = useRead(block.load);
  const validator = useQuery({
    queryKey: ['validator', block.validator],
    queryFn: async () => linkValidator(await importAsset(block.validator)),
    staleTime: Infinity,
  });
  const scope = useMemo(() => {
    if (block.values) return { ...page, data: evaluate(block.values, page, 'values') };
    return block.load ? { ...page, data: loaded.data } : page;
  }, [block, page, loaded.data]);

  // Another record is another form: nothing typed for one may end up in the other.
  const about = [inputOf(block.load, page), page.params, page.row, page.selection];
  const formKey = stringifyJson([pageId, block.id, block.validator, ...about]);
  const error = loaded.status === 'error' ? loaded.error : validator.error;
  const isReady = loaded.status === 'ready' && validator.data !== undefined;
  const isWide = block.steps.some(({ sections }) => sections.some(({ columns }) => columns > 1));
  const width = isWide ? '' : 'rt-form-narrow';
  const retry = loaded.error ? loaded.retry : () => void validator.refetch();

  return (
    <ScopeContext value={scope}>
      <Card
        title={isReady ? block.title : undefined}
        className={block.aside ? 'rt-form-split' : width}
      >
        {isReady && (
          <FormBody key={formKey} block={block} validate={validator.data} formKey={formKey} />
        )}
        {!isReady && (error ? <ErrorState error={error} retry={retry} /> : <LoadingState />)}
      </Card>
    </ScopeContext>
  );
}
