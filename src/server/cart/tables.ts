import type { Generated } from 'kysely';

export interface CartTables {
  /** A line holds no price and reserves nothing. */
  cartLines: {
    id: Generated<number>;
    memberId: number;
    variantId: number;
    quantity: number;
    isSelected: boolean;
  };
}
