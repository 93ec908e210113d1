import type { Hundredths } from '../../contract/amount.ts';
import type { Model } from '../operations/Handler.ts';

export type PointKind = Model<'PointKind'>;
export type Cause = Model<'MovementCause'>;

/** A member has both accounts in each kind. Only `available` can be spent. */
export type MemberAccount = 'available' | 'held';

/** Where points come from and go to. These have entries, but no balance row to wait for. */
export type CompanyAccount =
  | 'grants'
  | 'payouts'
  | 'fees'
  | 'remittances'
  | 'conversions'
  | 'sales'
  | 'bundles'
  | 'awards'
  | 'tax'
  | 'openings';

export type Account =
  { memberId: number; account: MemberAccount } | { memberId?: undefined; account: CompanyAccount };

/** One side of a posting. A positive amount adds to the account. */
export type Line = Account & { kind: PointKind; amount: Hundredths };

/** Why points move. */
export interface Origin {
  cause: Cause;
  /** The number of the record behind it, as people know it. */
  reference?: string;
}
