import { readLevels } from '../awards/planVersions.ts';
import { readMovements } from '../ledger/readMovements.ts';
import { requireMember } from '../members/requireMember.ts';
import type { Handlers } from '../operations/Handler.ts';
import { resetMemberPassword, setMemberContact } from './access.ts';
import { addFirstMember } from './addFirstMember.ts';
import { editMember } from './editMember.ts';
import { listMemberHistory } from './listMemberHistory.ts';
import { moveMember } from './moveMember.ts';
import { readRecord } from './readRecord.ts';
import { searchMembers } from './searchMembers.ts';
import { setMemberLevel, setMemberStatus } from './standing.ts';

export const peopleHandlers = {
  searchMembers,
  listMemberHistory,
  addFirstMember,
  editMember,
  setMemberLevel,
  setMemberStatus,
  moveMember,
  setMemberContact,
  resetMemberPassword,

  async getMemberTerms(call) {
    const anybody = await call.db.selectFrom('members').select('id').limit(1).executeTakeFirst();
    const levels = (await readLevels(call)).map(({ id, name }) => ({ id, name }));
    return { levels, hasMembers: anybody !== undefined };
  },

  getMemberRecord: async (call, { memberNo }) =>
    readRecord(call, await requireMember(call.db, memberNo)),

  async listMemberMovements({ db }, { memberNo, ...filters }) {
    const { rows, total } = await readMovements(
      db,
      (await requireMember(db, memberNo)).id,
      filters,
    );
    return { rows, total };
  },
} satisfies Partial<Handlers>;
