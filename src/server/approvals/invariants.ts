import { sql } from 'kysely';
import type { Invariants } from '../audit/Invariants.ts';
import { postedTo } from '../ledger/invariants.ts';

export const approvalInvariants = {
  applications: sql`
    select coalesce(number, 'hold ' || holds.id) as fault
    from holds left join applications on hold_id = holds.id
    where (status = 'pending') is distinct from (settled_by is null)
      or (applications.member_id, applications.amount) is distinct from (holds.member_id, holds.amount)
      or (status in ('rejected', 'cancelled') and ${postedTo('settled_by', 'available')} <> holds.amount)`,
} satisfies Partial<Invariants>;
