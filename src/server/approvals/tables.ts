import type { Generated, Selectable } from 'kysely';
import type { Status } from './states.ts';

export interface ApprovalTables {
  applications: {
    id: Generated<number>;
    number: string;
    kind: string;
    memberId: number;
    subject: string;
    status: Status;
    holdId: number | null;
    reason: string | null;
    appliedAt: Date;
    decidedAt: Date | null;
    decidedBy: number | null;
  };
}

export type Application = Selectable<ApprovalTables['applications']>;
