import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Display, Format } from '../../contract/page/display.ts';
import { useIsShown } from '../page/useIsShown.ts';
import { cssVariables } from './cssVariables.ts';
import './displayList.css';
import { DisplayValue } from './DisplayValue.tsx';

interface Props {
  items: Display[];
  /** The most that stand side by side. With 1, each is a line of a receipt: label left, value right. */
  columns?: number | undefined;
}

const WIDE_FORMATS: readonly Format[] = ['markdown', 'json'];

/** Labelled values, without those that are not for this viewer. */
export function DisplayList({ items, columns = 3 }: Props): ReactNode {
  const { t } = useTranslation();
  const isShown = useIsShown();
  return (
    <dl
      className="rt-details"
      data-look={columns > 1 ? 'grid' : 'lines'}
      style={cssVariables({ '--rt-columns': columns })}
    >
      {items
        .filter((item) => isShown(item))
        .map((item) => (
          <div
            key={item.name}
            data-wide={(item.wide ?? WIDE_FORMATS.includes(item.format)) || undefined}
          >
            <dt>{t(item.label)}</dt>
            <dd>
              <DisplayValue display={item} />
            </dd>
          </div>
        ))}
    </dl>
  );
}
