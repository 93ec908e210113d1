import type { ColumnType, Generated, Selectable } from 'kysely';
import type { Hundredths } from '../../contract/amount.ts';
import type { Issue } from '../../contract/rules/Issue.ts';
import type { PointKind } from '../ledger/accounts.ts';
import type { Model } from '../operations/Handler.ts';
import type { State } from '../places/states.ts';
import type { Names } from '../text/Names.ts';
import type { Day } from '../time/days.ts';
import type { OrderStatus } from './states.ts';

type NamesColumn = ColumnType<Names, string, never>;

export interface OrderTables {
  /** Everything from `kind` to `expiresAt`, apart from `status`, is a copy that never changes. */
  orders: {
    id: Generated<number>;
    number: string;
    kind: Model<'OrderKind'>;
    status: OrderStatus;
    /** Whose order it is. She gets its PV, its level and its bundled points. */
    memberId: number;
    payerId: number;
    /** The service center that keyed it in, which is then its store. */
    centerId: number | null;
    storeNo: string | null;
    storeName: string;
    /** A package's level, and the one that a refund takes her back to. */
    level: string | null;
    previousLevel: string | null;
    /** An upgrade's application. */
    upgradeId: number | null;

    goods: Hundredths;
    freight: Hundredths;
    total: Hundredths;
    pv: Hundredths;
    requiresVoucher: boolean;
    voucherLeast: Hundredths;
    voucherMost: Hundredths;
    advertisingMost: Hundredths;
    bundledVoucher: Hundredths;
    bundledAdvertising: Hundredths;

    consignee: string;
    phone: string;
    country: string;
    state: State;
    city: string;
    district: string;
    postcode: string;
    street: string;
    remarks: string | null;

    placedAt: Date;
    expiresAt: Date | null;
    payFailure: ColumnType<Pick<Issue, 'message' | 'values'> | null, never, string | null>;
    courier: string | null;
    trackingNo: string | null;
    shippedAt: Date | null;
    receivedAt: Date | null;
    cancelCause: NonNullable<Model<'OrderDetail'>['cancelCause']> | null;
    /** False once its goods are back in stock. */
    holdsStock: Generated<boolean>;
    /** Those who have deleted it from their list. */
    hiddenFrom: Generated<number[]>;
  };
  /** One for each variant. `price` and `pv` are one unit's. */
  orderLines: {
    orderId: number;
    position: number;
    variantId: number;
    seriesNo: string;
    names: NamesColumn;
    variantNames: NamesColumn;
    pictureId: number | null;
    price: Hundredths;
    pv: Hundredths;
    quantity: number;
  };
  payments: {
    orderId: number;
    id: Generated<number>;
    /** The kind of `points`. */
    payKind: PointKind;
    points: Hundredths;
    voucher: Hundredths;
    advertising: Hundredths;
    /** For an upgrade, the moment of its approval. */
    paidAt: Date;
    windowEndsOn: Day;
    buyBackEndsOn: Day;
  };
  /** An application for a refund, under that application's ID. */
  refunds: { id: number; orderId: number; rate: number; isBuyBack: boolean; remarks: string };
  /** What an approved refund moved. */
  repayments: {
    orderId: number;
    refundId: number;
    points: Hundredths;
    voucher: Hundredths;
    advertising: Hundredths;
    takenVoucher: Hundredths;
    takenAdvertising: Hundredths;
    deducted: Hundredths;
  };
  trackingEvents: { id: Generated<number>; orderId: number; at: Date; text: string };
}

export type Order = Selectable<OrderTables['orders']>;
export type Payment = Selectable<OrderTables['payments']>;
