import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Display } from '../../contract/page/display.ts';
import { useIsShown } from '../page/useIsShown.ts';
import './bar.css';
import { DisplayValue } from './DisplayValue.tsx';

interface Props {
  /** The first is the large one. */
  figures: Display[];
  /** The figures are about to change. */
  isBusy?: boolean;
  /** The buttons. */
  children: ReactNode;
}

/** Keeps a block's total and its main buttons in sight, at the foot of the screen. */
export function Bar({ figures, isBusy, children }: Props): ReactNode {
  const { t } = useTranslation();
  const isShown = useIsShown();
  return (
    <div className="rt-total-bar">
      <dl aria-live="polite" aria-busy={isBusy}>
        {figures
          .filter((figure) => isShown(figure))
          .map((figure) => (
            <div key={figure.name}>
              <dt>{t(figure.label)}</dt>
              <dd>
                <DisplayValue display={figure} />
              </dd>
            </div>
          ))}
      </dl>
      {children}
    </div>
  );
}
