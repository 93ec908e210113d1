import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { evaluateAll, type Scope } from '../../contract/expression/evaluate.ts';
import type { Text } from '../../contract/page/basics.ts';
import { useScope } from '../page/ScopeContext.tsx';

/** Gives a function that translates a page's text. `more` joins the scope of its placeholders. */
export function useText(): (text: Text, more?: Scope) => string {
  const { t } = useTranslation();
  const scope = useScope();
  return useCallback(
    ({ key, values }, more) => t(key, { replace: evaluateAll(values, { ...scope, ...more }, key) }),
    [t, scope],
  );
}
