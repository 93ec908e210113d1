import type { Model } from '../operations/Handler.ts';

export type Status = Model<'ApprovalStatus'>;
export type Outcome = Exclude<Status, 'pending'>;

interface Transition {
  /** An applicant may cancel her own application, and only somebody else may judge it. */
  by: 'applicant' | 'staff';
  heldPoints: 'spent' | 'returned';
  notifies: boolean;
}

/** An application starts as `pending`, and makes exactly one of these moves. */
export const transitions: Record<Outcome, Transition> = {
  approved: { by: 'staff', heldPoints: 'spent', notifies: true },
  rejected: { by: 'staff', heldPoints: 'returned', notifies: true },
  cancelled: { by: 'applicant', heldPoints: 'returned', notifies: false },
};
