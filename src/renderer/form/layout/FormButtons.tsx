import { use, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Action } from '../../../contract/page/action.ts';
import type { FormBlock } from '../../../contract/page/block.ts';
import { ActionBar } from '../../action/ActionBar.tsx';
import { Bar } from '../../display/Bar.tsx';
import { CloseContext } from '../../overlay/CloseContext.ts';
import { Button } from '../../ui/Button.tsx';
import { useForm, useSelected } from '../state/FormContext.ts';
import { ownRefusal } from '../submit/refusals.ts';
import { LiveScope } from './LiveScope.tsx';
import type { Progress } from './useProgress.ts';

export function FormButtons(props: { block: FormBlock; progress: Progress }): ReactNode {
  const { actions, submit, steps, bar } = props.block;
  const { previous, isLast, goTo } = props.progress;
  const { t } = useTranslation();
  const closer = use(CloseContext);
  const { store } = useForm();
  const isSending = useSelected(store, (state) => state.isSending);

  async function isReadyFor({ needs }: Action): Promise<boolean> {
    if (needs !== 'valid') return true;
    await store.pending.finished();
    const refusal = ownRefusal(steps, store.get(), true);
    if (refusal) store.update(refusal);
    return !refusal;
  }

  const buttons = (
    <div className="rt-form-buttons">
      {closer && <Button label={t('ui.cancel')} onClick={closer.dismiss} />}
      {previous !== undefined && <Button label={t('ui.previous')} onClick={() => goTo(previous)} />}
      <Button
        type="submit"
        look="primary"
        label={isLast ? t(submit) : t('ui.next')}
        busy={isSending}
        // A quick answer can come between the two clicks of a double click.
        onClick={(event) => event.detail > 1 && event.preventDefault()}
      />
      {actions.length > 0 && (
        <LiveScope>
          <ActionBar actions={actions} before={isReadyFor} />
        </LiveScope>
      )}
    </div>
  );
  if (!bar) return buttons;
  return (
    <LiveScope>
      <Bar figures={bar.figures}>{buttons}</Bar>
    </LiveScope>
  );
}
