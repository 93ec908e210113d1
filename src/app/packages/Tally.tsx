import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../renderer/ui/Icon.tsx';

interface Props {
  price: number;
  gap: number;
  hasOffers: boolean;
}

/** Says how far the chosen goods are from the price. */
export function Tally({ price, gap, hasOffers }: Props): ReactNode {
  const { t } = useTranslation();

  function words(): string {
    if (!hasOffers) return t('package.noneOnOffer');
    if (gap === price) return t('package.goodsHelp', { price });
    if (gap > 0) return t('package.short', { gap, price });
    return gap < 0 ? t('package.over', { gap: -gap, price }) : t('package.exact', { price });
  }
  const tone = gap < 0 ? 'warning' : 'info';
  return (
    <p className="package-tally" role="status" data-tone={gap === 0 ? 'success' : tone}>
      <Icon name={gap === 0 ? 'check-circle' : 'info-circle'} />
      {words()}
    </p>
  );
}
