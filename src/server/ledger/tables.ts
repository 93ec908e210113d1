import type { Generated } from 'kysely';
import type { Hundredths } from '../../contract/amount.ts';
import type { Cause, CompanyAccount, MemberAccount, PointKind } from './accounts.ts';

export interface LedgerTables {
  balances: { memberId: number; kind: PointKind; account: MemberAccount; amount: Hundredths };
  postings: { id: Generated<bigint>; at: Date; cause: Cause; reference: string | null };
  entries: {
    id: Generated<bigint>;
    postingId: bigint;
    memberId: number | null;
    kind: PointKind;
    account: MemberAccount | CompanyAccount;
    amount: Hundredths;
    /** The member's account after this entry. */
    balance: Hundredths | null;
  };
  holds: {
    id: Generated<number>;
    memberId: number;
    kind: PointKind;
    amount: Hundredths;
    placedBy: bigint;
    settledBy: bigint | null;
  };
}
