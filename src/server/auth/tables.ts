import type { Generated } from 'kysely';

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
    createdAt: Date;
  };
  sessions: {
    keyHash: string;
    /** Null for a program's session, which needs no cookie. */
    cookieHash: string | null;
    userId: number;
    isRemembered: boolean;
    createdAt: Date;
    expiresAt: Date;
  };
  attempts: { key: string; failures: number; expiresAt: Date };
}
