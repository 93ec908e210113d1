import type { Handlers } from '../operations/Handler.ts';
import { audit } from './audit.ts';

export const auditHandlers = {
  async runAudit({ db, now }) {
    const checks = await audit(db);
    return { passed: checks.every(({ passed }) => passed), checkedAt: now.toISOString(), checks };
  },
} satisfies Partial<Handlers>;
