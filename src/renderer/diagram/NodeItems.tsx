import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { evaluate } from '../../contract/expression/evaluate.ts';
import { isEmpty } from '../../contract/json.ts';
import type { NodeItem } from '../../contract/page/diagram.ts';
import { DisplayValue } from '../display/DisplayValue.tsx';
import { useScope } from '../page/ScopeContext.tsx';
import { useIsShown } from '../page/useIsShown.ts';

interface Props {
  items: readonly NodeItem[];
  card: NodeItem['card'];
}

/** Those of a node's values that have one place on it. Empty ones are left out. */
export function NodeItems({ items, card }: Props): ReactNode {
  const { t } = useTranslation();
  const scope = useScope();
  const isShown = useIsShown();
  const shown = items.filter(
    (item) =>
      item.card === card && isShown(item) && !isEmpty(evaluate(item.value, scope, item.name)),
  );
  if (shown.length === 0) return null;
  return (
    <span className={`rt-node-${card ?? 'lines'}`}>
      {shown.map((item) => (
        <span key={item.name}>
          {!card && <small>{t(item.label)}</small>} <DisplayValue display={item} />{' '}
        </span>
      ))}
    </span>
  );
}
