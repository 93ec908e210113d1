import { useId, useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FormBlock } from '../../contract/page/block.ts';
import type { Validator } from '../../contract/rules/checkInput.ts';
import { Blocks } from '../page/Blocks.tsx';
import { useOperations } from '../page/OperationsContext.ts';
import { useScope } from '../page/ScopeContext.tsx';
import { useRuntime } from '../runtime/Runtime.ts';
import { Button } from '../ui/Button.tsx';
import { describeError } from '../ui/describeError.ts';
import { isComposing } from '../ui/isComposing.ts';
import { LoadingState } from '../ui/LoadingState.tsx';
import { Notice } from '../ui/Notice.tsx';
import { FormButtons } from './layout/FormButtons.tsx';
import { LiveScope } from './layout/LiveScope.tsx';
import { Obstacles } from './layout/Obstacles.tsx';
import { Remarks } from './layout/Remarks.tsx';
import { Section } from './layout/Section.tsx';
import { StepList } from './layout/StepList.tsx';
import { useFormFocus } from './layout/useFormFocus.ts';
import { useProgress } from './layout/useProgress.ts';
import { createFormStore } from './state/createFormStore.ts';
import { FormContext } from './state/FormContext.ts';
import { keptDraft, useKeptDraft } from './state/useKeptDraft.ts';
import { useLeave } from './state/useLeave.ts';
import { useTerms } from './state/useTerms.ts';
import { useSubmit } from './submit/useSubmit.ts';

interface Props {
  block: FormBlock;
  validate: Validator;
  /** Names this form together with the record that it is about. */
  formKey: string;
}

/** A form whose record and validator have arrived. */
export function FormBody({ block, validate, formKey }: Props): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const page = useScope();
  const operationOf = useOperations();
  const operation = block.call && operationOf(block.call.operation);
  const [store] = useState(() =>
    createFormStore({
      block,
      validate,
      timeZone: runtime.site.timeZone,
      scope: { ...page, terms: null },
      hasTerms: !operation?.terms,
      draft: keptDraft(runtime, formKey),
    }),
  );
  useKeptDraft(store, formKey, operation?.secrets);
  const terms = useTerms(store, operation?.terms);
  const submit = useSubmit(block, store);
  const progress = useProgress(block.steps, store);
  const element = useFormFocus(store, !terms.isLoading);
  const idPrefix = useId();
  const leave = useLeave(store);
  const services = useMemo(() => ({ store, idPrefix, leave }), [store, idPrefix, leave]);

  if (terms.isLoading) return <LoadingState />;
  return (
    <FormContext value={services}>
      <form
        ref={element}
        className="rt-form"
        noValidate
        onKeyDown={ignoreStrayEnter}
        onSubmit={(event) => {
          event.preventDefault();
          if (event.target === event.currentTarget) void submit();
        }}
      >
        {block.steps.length > 1 && <StepList steps={block.steps} progress={progress} />}
        {terms.error && (
          <Notice tone="warning">
            {describeError(terms.error, t)}{' '}
            <Button label={t('ui.retry')} look="link" inline onClick={terms.retry} />
          </Notice>
        )}
        <Obstacles />
        {/* Every step stays mounted, so that its uploads and checks go on. */}
        {block.steps.map(({ sections }, step) => (
          <div key={step} className="rt-form-step" hidden={step !== progress.step}>
            {sections.map((section, index) => (
              <Section key={index} section={section} />
            ))}
          </div>
        ))}
        <Remarks />
        <FormButtons block={block} progress={progress} />
      </form>
      {/* Outside the element, as these blocks may be forms themselves. */}
      {block.aside && (
        <div className="rt-form-aside rt-stack">
          <LiveScope>
            <Blocks blocks={block.aside} />
          </LiveScope>
        </div>
      )}
    </FormContext>
  );
}

/** The Enter that confirms Chinese or Japanese input is no submit, nor is a key held down. */
function ignoreStrayEnter(event: KeyboardEvent): void {
  const isInInput = event.target instanceof HTMLInputElement;
  if (event.key === 'Enter' && isInInput && (isComposing(event) || event.repeat))
    event.preventDefault();
}
