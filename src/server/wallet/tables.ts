import type { Generated } from 'kysely';
import type { Hundredths } from '../../contract/amount.ts';
import type { Model } from '../operations/Handler.ts';

/** Where money is sent. */
export interface BankDetails {
  paymentMethod: Model<'PaymentMethod'>;
  bankName: string;
  bankType: Model<'BankType'> | null;
  branch: string | null;
  accountNumber: string;
  accountName: string;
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
}
