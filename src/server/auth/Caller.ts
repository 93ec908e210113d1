import assert from 'node:assert';
import type { Db } from '../db/Db.ts';
import { keptStatement } from '../db/keepPlan.ts';

/** A signed-in user. */
export interface Caller {
  id: number;
  account: string;
  name: string;
  role: string;
  permissions: string[];
}

export const isForStaff = (permission: string): boolean => permission.startsWith('admin.');
/** Any other permission acts on the holder's own membership, which staff do not have. */
const needsNoMembership = (permission: string): boolean =>
  isForStaff(permission) || permission.startsWith('common.');

/** The built-in roles go by a permission's name, so a new permission needs no migration. */
const builtInRoles = new Map<string, (permission: string) => boolean>([
  ['administrator', needsNoMembership],
  ['member', (permission) => !isForStaff(permission)],
]);

export const isBuiltInRole = (name: string): boolean => builtInRoles.has(name);

/** Tells whether a role holds a permission. */
export function heldBy(role: {
  name: string;
  permissions: string[];
}): (permission: string) => boolean {
  return builtInRoles.get(role.name) ?? ((permission) => role.permissions.includes(permission));
}

/** What a caller is made from. */
export interface UserWithRole extends Caller {
  memberId: number | null;
}

/** A query for every `UserWithRole`. */
export const USERS_WITH_ROLES = `
  select users.id, account, users.name, role, permissions, members.id as member_id
  from users join roles on roles.name = role left join members on members.id = users.id`;

const findUser = keptStatement<UserWithRole>(`${USERS_WITH_ROLES} where users.id = $1`);

/** A user with those of the contract's permissions that her role holds now. */
export function toCaller(user: UserWithRole, known: ReadonlySet<string>): Caller {
  const { id, account, name, role, permissions, memberId } = user;
  const usable = memberId === null ? [...known].filter(needsNoMembership) : [...known];
  return {
    id,
    account,
    name,
    role,
    permissions: usable.filter(heldBy({ name: role, permissions })),
  };
}

export async function readCaller(db: Db, known: ReadonlySet<string>, id: number): Promise<Caller> {
  const user = await findUser(db, id);
  assert(user, `there is no user ${id}`);
  return toCaller(user, known);
}
