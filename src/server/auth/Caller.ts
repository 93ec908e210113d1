import type { SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../db/Db.ts';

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

export function selectUsersWithRoles(db: Db): SelectQueryBuilder<Tables, 'users', UserWithRole> {
  return db
    .selectFrom('users')
    .innerJoin('roles', 'roles.name', 'role')
    .leftJoin('members', 'members.id', 'users.id')
    .select(['users.id', 'account', 'users.name', 'role', 'permissions', 'members.id as memberId']);
}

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
  const user = selectUsersWithRoles(db).where('users.id', '=', id);
  return toCaller(await user.executeTakeFirstOrThrow(), known);
}
