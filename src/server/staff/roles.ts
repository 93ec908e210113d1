import { sql } from 'kysely';
import { isBuiltInRole, isForStaff } from '../auth/Caller.ts';
import { isStillReferenced } from '../db/failures.ts';
import { readPage } from '../db/readPage.ts';
import { found, Refusal } from '../errors/Refusal.ts';
import { writeLog } from '../log/writeLog.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Handlers } from '../operations/Handler.ts';
import { beginStaffChange, commands, labelOf, powersOf } from './authority.ts';

export const roleHandlers = {
  async getStaffTerms(call) {
    const roles = await call.db.selectFrom('roles').selectAll().orderBy('name').execute();
    return {
      roles: roles
        .filter((role) => commands(call, role))
        .map(({ name }) => ({ id: name, name: labelOf(call, name) })),
      permissions: callerOf(call)
        .permissions.filter(isForStaff)
        .sort()
        .map((id) => ({ id, name: nameOf(call, id) })),
    };
  },

  async listRoles(call, input) {
    const query = call.db
      .selectFrom('roles')
      .selectAll()
      .select(
        sql<number>`(select count(*)::integer from users where role = roles.name and role <> 'member')`.as(
          'holders',
        ),
      )
      .where('name', '<>', 'member');
    const { rows, total } = await readPage(call.db, query, input, {
      keys: { holders: 'holders' },
      unique: 'name',
    });
    return {
      rows: rows.map((role) => {
        const permissions = powersOf(call, role).sort();
        const isBuiltIn = isBuiltInRole(role.name);
        return {
          ...role,
          label: labelOf(call, role.name),
          permissions,
          permissionNames: permissions.map((id) => nameOf(call, id)),
          isBuiltIn,
          canChange: !isBuiltIn && role.name !== callerOf(call).role && commands(call, role),
        };
      }),
      total,
    };
  },

  async addRole(call, { name, permissions }) {
    await beginStaffChange(call);
    const taken = await call.db
      .selectFrom('roles')
      .select('name')
      .where(sql`lower(name)`, '=', sql`lower(${name})`)
      .executeTakeFirst();
    if (taken) throw Refusal.of('errors.nameTaken', { name }, 'name');
    await call.db
      .insertInto('roles')
      .values({ name, permissions: withCommon(call, permissions) })
      .execute();
    await writeLog(call, 'roleSaved', name, { permissions });
    return null;
  },

  async updateRole(call, { name, permissions }) {
    await beginChangeOf(call, name);
    await call.db
      .updateTable('roles')
      .set({ permissions: withCommon(call, permissions) })
      .where('name', '=', name)
      .execute();
    await writeLog(call, 'roleSaved', name, { permissions });
    return null;
  },

  async deleteRole(call, { name }) {
    await beginChangeOf(call, name);
    await call.db
      .deleteFrom('roles')
      .where('name', '=', name)
      .execute()
      .catch((error: unknown) => {
        throw isStillReferenced(error) ? Refusal.of('errors.roleInUse') : error;
      });
    await writeLog(call, 'roleDeleted', name);
    return null;
  },
} satisfies Partial<Handlers>;

const nameOf = ({ translate }: Call, permission: string): string =>
  translate(`permission.${permission}`);

/** Without these, its holders could not even open the menu. */
function withCommon({ project }: Call, powers: string[]): string[] {
  return [...[...project.contract.permissions].filter((id) => id.startsWith('common.')), ...powers];
}

async function beginChangeOf(call: Call, name: string): Promise<void> {
  const caller = await beginStaffChange(call);
  if (isBuiltInRole(name)) throw Refusal.of('errors.originalData');
  const role = found(
    await call.db.selectFrom('roles').selectAll().where('name', '=', name).executeTakeFirst(),
  );
  if (name === caller.role) throw Refusal.of('errors.ownPermissions');
  if (!commands(call, role, caller)) throw Refusal.of('errors.beyondOwnPermissions');
}
