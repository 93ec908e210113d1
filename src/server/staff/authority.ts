import { heldBy, isForStaff, readCaller, type Caller } from '../auth/Caller.ts';
import { takeLock } from '../db/takeLock.ts';
import { Refusal } from '../errors/Refusal.ts';
import { callerOf, type Call } from '../operations/Call.ts';

export interface Role {
  name: string;
  permissions: string[];
}

/** Those of a role's permissions that set staff apart. Everybody has the `common.` ones. */
export function powersOf({ project }: Call, role: Role): string[] {
  return [...project.contract.permissions].filter(isForStaff).filter(heldBy(role));
}

/** Nobody hands out, or takes over, a permission that she lacks. Members are not staff to manage. */
export function commands(call: Call, role: Role, caller = callerOf(call)): boolean {
  return (
    role.name !== 'member' &&
    powersOf(call, role).every((power) => caller.permissions.includes(power))
  );
}

/**
 * Changes to staff and roles take turns, and give the caller as the last one left her. So two
 * administrators cannot disable each other, and somebody always holds every permission.
 */
export async function beginStaffChange(call: Call): Promise<Caller> {
  const { db, project } = call;
  await takeLock(db, 'staff');
  const { id } = callerOf(call);
  const caller = await readCaller(db, project.contract.permissions, id);
  const user = await db
    .selectFrom('users')
    .select('isFrozen')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (user.isFrozen || !caller.permissions.includes('admin.staff.manage'))
    throw Refusal.of('errors.forbidden');
  return caller;
}

export function labelOf({ translate }: Call, role: string): string {
  return role === 'administrator' || role === 'member' ? translate(`role.${role}`) : role;
}
