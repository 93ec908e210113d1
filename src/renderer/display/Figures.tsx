import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { evaluate } from '../../contract/expression/evaluate.ts';
import type { Display } from '../../contract/page/display.ts';
import { useScope } from '../page/ScopeContext.tsx';
import { useIsShown } from '../page/useIsShown.ts';
import { Icon } from '../ui/Icon.tsx';
import { cssVariables } from './cssVariables.ts';
import { DisplayValue } from './DisplayValue.tsx';
import './figures.css';
import { useLocale } from './useLocale.ts';
import { writeValue } from './writeValue.ts';

/** A few large figures, each on a tile. */
export function Figures({ items }: { items: Display[] }): ReactNode {
  const { t } = useTranslation();
  const isShown = useIsShown();
  const scope = useScope();
  const locale = useLocale();
  const lengthOf = (item: Display): number =>
    writeValue(evaluate(item.value, scope, item.name), item, locale).length;

  return (
    <dl className="rt-figures">
      {items
        .filter((item) => isShown(item))
        .map((item) => (
          <div key={item.name}>
            <dt>
              {item.icon !== undefined && <Icon name={item.icon} />}
              {t(item.label)}
            </dt>
            <dd style={cssVariables({ '--rt-length': Math.max(lengthOf(item), 1) })}>
              <DisplayValue display={item} />
            </dd>
          </div>
        ))}
    </dl>
  );
}
