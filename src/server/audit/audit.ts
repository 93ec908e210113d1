import { sql } from 'kysely';
import { approvalInvariants } from '../approvals/invariants.ts';
import type { Db } from '../db/Db.ts';
import { ledgerInvariants } from '../ledger/invariants.ts';
import type { Model } from '../operations/Handler.ts';
import { walletInvariants } from '../wallet/invariants.ts';
import type { Invariants } from './Invariants.ts';
import { teamInvariants } from '../team/invariants.ts';
import { catalogueInvariants } from '../catalogue/invariants.ts';
import { orderInvariants } from '../orders/invariants.ts';
import { closeInvariants } from '../close/invariants.ts';

type Check = Model<'AuditCheck'>;

const FAULTS_SHOWN = 10;

const invariants: Invariants = {
  ...ledgerInvariants,
  ...approvalInvariants,
  ...walletInvariants,
  ...teamInvariants,
  ...catalogueInvariants,
  ...orderInvariants,
  ...closeInvariants,
};

/** Recomputes every invariant from the records. It changes nothing. */
export async function audit(db: Db): Promise<Check[]> {
  const checks: Check[] = [];
  for (const check of Object.keys(invariants) as Check['check'][]) {
    const { rows } = await sql<{ fault: string; total: bigint }>`
      select fault, count(*) over () as total from (${invariants[check]}) as faults
      order by fault limit ${FAULTS_SHOWN}`.execute(db);
    checks.push({
      check,
      passed: rows.length === 0,
      faultCount: Number(rows[0]?.total ?? 0),
      faults: rows.map(({ fault }) => fault),
    });
  }
  return checks;
}
