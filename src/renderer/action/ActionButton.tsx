import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { holds } from '../../contract/expression/evaluate.ts';
import { isList } from '../../contract/json.ts';
import type { Action } from '../../contract/page/action.ts';
import { useScope } from '../page/ScopeContext.tsx';
import { useRuntime } from '../runtime/Runtime.ts';
import { Button } from '../ui/Button.tsx';
import { useOneAtATime } from './useOneAtATime.ts';
import { useSteps } from './useSteps.ts';

interface Props {
  action: Action;
  inline?: boolean;
  before?: (action: Action) => boolean | Promise<boolean>;
}

export function ActionButton({ action, inline, before }: Props): ReactNode {
  const { t } = useTranslation();
  const { toasts } = useRuntime();
  const scope = useScope();
  const run = useSteps();
  const alone = useOneAtATime();

  async function start(): Promise<void> {
    const selection = isList(scope.selection) ? scope.selection : [];
    if (action.needs && action.needs !== 'valid' && selection.length === 0) {
      return toasts.show('warning', t(action.unselected ?? 'ui.selectSome'));
    }
    if (action.needs === 'one' && selection.length > 1) {
      return toasts.show('warning', t('ui.selectOne'));
    }
    if (before && !(await before(action))) return;
    await run(action.steps, action.needs === 'one' ? { row: selection[0] } : {});
  }

  return (
    <Button
      label={t(action.label)}
      icon={action.icon}
      look={action.look}
      inline={inline}
      disabled={holds(action.disabled, scope, action.label)}
      onClick={(click) => alone(start, click)}
    />
  );
}
