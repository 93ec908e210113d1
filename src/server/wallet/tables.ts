import type { Generated, JSONColumnType } from 'kysely';
import type { Hundredths } from '../../contract/amount.ts';
import type { Status } from '../approvals/states.ts';
import type { PointKind } from '../ledger/accounts.ts';
import type { Model } from '../operations/Handler.ts';

/** Where money is sent. */
export interface BankDetails {
  paymentMethod: Model<'PaymentMethod'>;
  bankName: string;
  bankType: Model<'BankType'> | null;
  branch: string | null;
  accountNumber: string;
  accountName: string;
  cardPhotoId: number | null;
}

/** A movement that is final as soon as it is made. */
interface Posted {
  id: Generated<number>;
  number: string;
  points: Hundredths;
  postingId: bigint;
  at: Date;
}

export interface WalletTables {
  collectionAccounts: BankDetails & {
    id: Generated<number>;
    memberId: number;
    enabled: boolean;
    createdAt: Date;
  };
  /** Keeps its own copy of the account and the rates, which may change afterwards. */
  withdrawals: BankDetails & {
    /** Its application's ID. */
    id: number;
    points: Hundredths;
    feeRate: string;
    fee: Hundredths;
    currency: string;
    exchangeRate: string;
    payout: Hundredths;
    remarks: string | null;
  };
  /** One for each approved withdrawal, under its ID. */
  payouts: {
    id: number;
    status: Model<'PayoutStatus'>;
    batchId: number | null;
    /** Why it failed. */
    reason: string | null;
    /** The posting that gave a failed payout's points back. */
    returnedBy: bigint | null;
    settledAt: Date | null;
    settledBy: number | null;
  };
  payoutBatches: {
    id: Generated<number>;
    number: string;
    count: number;
    total: Hundredths;
    file: Uint8Array;
    createdAt: Date;
    createdBy: number;
  };
  transfers: Posted & {
    fromId: number;
    toId: number;
    kind: Model<'TransferKind'>;
    feeRate: string;
    fee: Hundredths;
    remarks: string | null;
  };
  conversions: Posted & { memberId: number; direction: Model<'ConversionDirection'> };
  remittances: {
    /** Its application's ID. */
    id: number;
    kind: Model<'RemittanceKind'>;
    currency: string;
    exchangeRate: string;
    amount: Hundredths;
    points: Hundredths;
    reference: string;
    referenceKey: string;
    receiptId: number;
    remarks: string | null;
  };
  remittanceCredits: { referenceKey: string; remittanceId: number; postingId: bigint };
  grants: {
    id: Generated<number>;
    number: string;
    memberId: number;
    kind: PointKind;
    /** Negative for a correction that takes points back. */
    amount: Hundredths;
    reason: string;
    status: Status;
    postingId: bigint | null;
    requestedAt: Date;
    requestedBy: number | null;
    /** Missing unless it had to wait for a second administrator. */
    decidedBy: number | null;
  };
  currencies: {
    id: Generated<number>;
    code: string;
    names: JSONColumnType<Model<'Names'>>;
    rate: string;
  };
}
