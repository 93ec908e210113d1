import { reissuePassword } from '../auth/reissuePassword.ts';
import { resetSecondFactor } from '../auth/secondFactor.ts';
import { createUser, setFrozen } from '../auth/users.ts';
import { violates } from '../db/failures.ts';
import { readPage } from '../db/readPage.ts';
import { found, Refusal } from '../errors/Refusal.ts';
import { writeLog } from '../log/writeLog.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Handlers } from '../operations/Handler.ts';
import { drawPassword } from '../people/drawPassword.ts';
import { beginStaffChange, commands, labelOf } from './authority.ts';
import type { Caller } from '../auth/Caller.ts';

export const staffHandlers = {
  async listStaff(call, input) {
    const query = call.db
      .selectFrom('users')
      .innerJoin('roles', 'roles.name', 'role')
      .leftJoin('secondFactors', 'userId', 'users.id')
      .select(['users.id', 'account', 'users.name', 'role', 'permissions', 'email', 'isFrozen'])
      .select(['users.createdAt', 'lastStep'])
      .where('role', '<>', 'member');
    const { rows, total } = await readPage(call.db, query, input, {
      keys: { createdAt: 'users.createdAt' },
      unique: 'users.id',
    });
    return {
      rows: rows.map(({ permissions, isFrozen, lastStep, createdAt, ...row }) => ({
        ...row,
        roleName: labelOf(call, row.role),
        enabled: !isFrozen,
        hasSecondFactor: lastStep !== null,
        canChange: row.id !== callerOf(call).id && commands(call, { name: row.role, permissions }),
        createdAt: createdAt.toISOString(),
      })),
      total,
    };
  },

  addStaff: {
    async prepare() {
      const { text, hash } = await drawPassword('password');
      return async (call, { account, name, role, email }) => {
        await requireOffered(call, await beginStaffChange(call), role);
        await createUser(call, {
          account,
          name: name.trim(),
          role,
          email,
          passwordHash: hash,
        }).catch((error: unknown) => {
          throw violates(error, 'one_user_per_account')
            ? Refusal.of('errors.nameTaken', { name: account }, 'account')
            : error;
        });
        return { account, password: text };
      };
    },
  },

  async updateStaff(call, { id, name, role, enabled }) {
    const { caller, account } = await beginChangeOf(call, id);
    await requireOffered(call, caller, role);
    await call.db
      .updateTable('users')
      .set({ name: name.trim(), role })
      .where('id', '=', id)
      .execute();
    await setFrozen(call, id, !enabled);
    await writeLog(call, 'staffChanged', account, { role, enabled });
    return null;
  },

  resetStaffPassword: withNewPassword(),
  resetStaffSecondFactor: withNewPassword(resetSecondFactor),
} satisfies Partial<Handlers>;

/** A handler that gives a member of staff a random password, after which it may do more. */
function withNewPassword(
  more?: (call: Call, id: number) => Promise<void>,
): Handlers['resetStaffPassword'] {
  return {
    async prepare() {
      const { text, hash } = await drawPassword('password');
      return async (call, { id }) => {
        const { account } = await beginChangeOf(call, id);
        await reissuePassword(call, id, hash);
        await more?.(call, id);
        return { account, password: text };
      };
    },
  };
}

async function beginChangeOf(call: Call, id: number): Promise<{ caller: Caller; account: string }> {
  const caller = await beginStaffChange(call);
  const { account, ...role } = found(
    await call.db
      .selectFrom('users')
      .innerJoin('roles', 'roles.name', 'role')
      .select(['account', 'roles.name', 'permissions'])
      .where('users.id', '=', id)
      .where('role', '<>', 'member')
      .executeTakeFirst(),
  );
  if (id === caller.id) throw Refusal.of('errors.ownPermissions');
  if (!commands(call, role, caller)) throw Refusal.of('errors.beyondOwnPermissions');
  return { caller, account };
}

/** The contract's rule, again under the lock: the role may have grown or gone meanwhile. */
async function requireOffered(call: Call, caller: Caller, name: string): Promise<void> {
  const role = await call.db
    .selectFrom('roles')
    .selectAll()
    .where('name', '=', name)
    .executeTakeFirst();
  if (!role || !commands(call, role, caller))
    throw Refusal.of('errors.beyondOwnPermissions', {}, 'role');
}
