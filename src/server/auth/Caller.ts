import type { Db } from '../db/Db.ts';

/** A signed-in user. */
export interface Caller {
  id: number;
  account: string;
  name: string;
  role: string;
  permissions: string[];
}

const isForStaff = (permission: string): boolean => permission.startsWith('admin.');

/** The built-in roles go by a permission's name, so a new permission needs no migration. */
const builtInRoles = new Map<string, (permission: string) => boolean>([
  ['administrator', (permission) => isForStaff(permission) || permission.startsWith('common.')],
  ['member', (permission) => !isForStaff(permission)],
]);

/** A user with those of the contract's permissions that her role holds now. */
export async function readCaller(db: Db, known: ReadonlySet<string>, id: number): Promise<Caller> {
  const user = await db
    .selectFrom('users')
    .innerJoin('roles', 'roles.name', 'role')
    .select(['id', 'account', 'users.name', 'role', 'permissions'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const holds =
    builtInRoles.get(user.role) ?? ((permission: string) => user.permissions.includes(permission));
  return { ...user, permissions: [...known].filter(holds) };
}
