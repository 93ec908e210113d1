import type { Generated } from 'kysely';
import type { Position } from '../../plan/Position.ts';
import type { Day } from '../time/days.ts';
import type { IdType } from './idNumber.ts';

export interface MemberTables {
  /** The first member has no sponsor, parent, position or edge. `trees/` explains the links. */
  members: {
    /** Her ID as a user. */
    id: number;
    /** The level that she is shown with. She earns by it once its package counts. */
    level: string;
    originalLevel: string;
    sponsorId: number | null;
    generation: number;
    sponsorJumpId: number;
    parentId: number | null;
    position: Position | null;
    depth: number;
    jumpId: number;
    edgeId: number | null;
    isServiceCenter: Generated<boolean>;
    /** The service center that keyed her in. */
    centerId: number | null;
    registeredBy: number | null;
    joinedAt: Date;
  };
  profiles: {
    id: number;
    nickname: string | null;
    /** This and the two sides of her ID are private files of hers. */
    avatarId: number | null;
    country: Generated<string>;
    state: string | null;
    postcode: string | null;
    isCompany: Generated<boolean>;
    idType: IdType | null;
    /** As `compact` spells it. */
    idNumber: string | null;
    idAddress: string | null;
    idFrontId: number | null;
    idBackId: number | null;
    agreementVersion: number | null;
    /** She signed up by herself. `registeredBy` is then who invited her. */
    isInvited: Generated<boolean>;
    /** The secret that her invite codes are cut from. */
    inviteKey: Generated<string>;
    /** Only for a member who was activated before she was imported. */
    activatedOn: Day | null;
  };
}
