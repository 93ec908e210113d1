import type { Generated } from 'kysely';
import type { Channel } from '../delivery/Message.ts';

export interface AuthTables {
  roles: { name: string; permissions: Generated<string[]> };
  users: {
    id: Generated<number>;
    account: string;
    /** The account as `accountKey` spells it. */
    accountKey: string;
    name: string;
    role: string;
    /** An imported member has none until she sets one. */
    passwordHash: string | null;
    transactionPasswordHash: string | null;
    /** In E.164. */
    phone: string | null;
    email: string | null;
    isFrozen: Generated<boolean>;
    /** Until when staff who have no authenticator may enrol one. */
    enrolsUntil: Date | null;
    createdAt: Date;
  };
  sessions: {
    id: Generated<number>;
    keyHash: string;
    /** Null for a program's session, which needs no cookie. */
    cookieHash: string | null;
    userId: number;
    isRemembered: boolean;
    userAgent: string | null;
    address: string | null;
    createdAt: Date;
    usedAt: Date;
    expiresAt: Date;
  };
  attempts: { key: string; failures: number; expiresAt: Date };
  knownNetworks: { accountKey: string; networkHash: string; usedAt: Date };
  contactWarnings: {
    id: Generated<number>;
    channel: Channel;
    recipient: string;
    account: string;
    /** Null for the default language. */
    language: string | null;
    createdAt: Date;
    dueAt: Date;
  };
  codes: { key: string; codeHash: string; seal: string; tries: number; expiresAt: Date };
  imageCodes: { keyHash: string; code: string; expiresAt: Date };
  qrSignIns: {
    codeHash: string;
    status: 'waiting' | 'confirmed' | 'declined' | 'used';
    /** Who confirmed or declined it. */
    userId: number | null;
    /** These two describe the browser that asks. */
    userAgent: string | null;
    address: string | null;
    createdAt: Date;
    expiresAt: Date;
  };
  secondFactors: {
    userId: number;
    /** In base 32, and sealed by the `Vault`. */
    secret: string;
    /** The time step of the last code that was accepted. Null until she has enrolled. */
    lastStep: number | null;
    createdAt: Date;
  };
}
