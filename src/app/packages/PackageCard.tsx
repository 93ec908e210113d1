import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatAmount } from '../../contract/text/numbers.ts';
import { Picture } from '../../renderer/display/Picture.tsx';
import { useLocale } from '../../renderer/display/useLocale.ts';
import { Button } from '../../renderer/ui/Button.tsx';
import '../../renderer/widgets/text/stepper.css';
import type { Offer } from './lines.ts';

interface Props {
  offer: Offer;
  quantity: number;
  disabled: boolean | undefined;
  onChange: (quantity: number) => void;
}

/** One package, and how many of it she takes. */
export function PackageCard({ offer, quantity, disabled, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const { language } = useLocale();
  const nameId = useId();

  // `disabled` would drop the focus at a limit.
  const step = (icon: string, label: string, next: number, isOpen: boolean): ReactNode => (
    <Button
      {...{ icon, label, disabled }}
      look="quiet"
      iconOnly
      aria-disabled={!isOpen || undefined}
      onClick={() => isOpen && onChange(next)}
    />
  );
  return (
    <div
      className="package-card"
      role="group"
      aria-labelledby={nameId}
      data-chosen={quantity > 0 || undefined}
    >
      <div className="package-picture">
        {offer.picture && <Picture url={offer.picture} alt="" />}
      </div>
      <div id={nameId} className="package-name">
        <strong>{offer.name}</strong>{' '}
        <small>{offer.stock > 0 ? offer.variantName : t('goodsMark.soldOut')}</small>
      </div>
      <div className="package-price">
        <strong>{formatAmount(offer.price, language)}</strong>{' '}
        <small>
          {t('fields.pv')} {formatAmount(offer.pv, language)}
        </small>
      </div>
      <div className="rt-stepper">
        {step('minus', t('widgets.stepper.less'), quantity - 1, quantity > 0)}
        <output aria-label={t('order.quantity')}>{quantity}</output>
        {step('plus', t('widgets.stepper.more'), quantity + 1, quantity < offer.stock)}
      </div>
    </div>
  );
}
