import type { ReactNode } from 'react';
import { evaluateAll } from '../../contract/expression/evaluate.ts';
import { useScope } from '../../renderer/page/ScopeContext.tsx';
import { onLeave } from '../../renderer/widgets/onLeave.ts';
import type { WidgetProps } from '../../renderer/widgets/WidgetProps.ts';
import { gapTo, quantityOf, withQuantity, type Line, type PackageTerms } from './lines.ts';
import { PackageCard } from './PackageCard.tsx';
import { Tally } from './Tally.tsx';
import './packages.css';

/** Picks goods that add up to a level's price. `values.package` is the terms' `package`. */
export function PackagePicker(props: WidgetProps): ReactNode {
  const { id, labelId, describedBy, field, value, disabled, onChange, onBlur } = props;
  const terms = evaluateAll(field.values, useScope(), 'values').package as PackageTerms | null;
  const lines = (value ?? []) as Line[];
  const { price = null, offers = [] } = terms ?? {};
  if (price === null) return null;

  // One that she chose for a dearer level stays in sight, so that she can take it out.
  const shown = offers.filter((offer) => offer.price <= price || quantityOf(lines, offer.id) > 0);
  return (
    <div
      id={id}
      className="package-picker"
      role="group"
      aria-labelledby={labelId}
      aria-describedby={describedBy}
      onBlur={onLeave(onBlur)}
    >
      <div className="package-cards">
        {shown.map((offer) => (
          <PackageCard
            key={offer.id}
            offer={offer}
            quantity={quantityOf(lines, offer.id)}
            disabled={disabled}
            onChange={(quantity) => onChange(withQuantity(lines, offers, offer.id, quantity))}
          />
        ))}
      </div>
      <Tally price={price} gap={gapTo(price, lines, offers)} hasOffers={shown.length > 0} />
    </div>
  );
}
