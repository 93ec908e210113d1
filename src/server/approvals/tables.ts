import type { Generated, Selectable } from 'kysely';
import type { Hundredths } from '../../contract/amount.ts';
import type { Model } from '../operations/Handler.ts';
import type { Status } from './states.ts';

export type ApplicationKind = Model<'ApplicationKind'>;

export interface ApprovalTables {
  applications: {
    id: Generated<number>;
    number: string;
    kind: ApplicationKind;
    memberId: number;
    subject: string;
    /** The points at stake, whether or not they are held. */
    amount: Hundredths | null;
    status: Status;
    holdId: number | null;
    reason: string | null;
    appliedAt: Date;
    decidedAt: Date | null;
    decidedBy: number | null;
  };
}

export type Application = Selectable<ApprovalTables['applications']>;
