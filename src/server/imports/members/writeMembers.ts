import assert from 'node:assert';
import { sql } from 'kysely';
import { accountKey } from '../../auth/accountKey.ts';
import type { Context } from '../../Context.ts';
import { insertColumns, ROWS_AT_ONCE } from '../../db/insertColumns.ts';
import { openDay } from '../../history/openDay.ts';
import { postMany } from '../../ledger/postMany.ts';
import { indexTeams } from '../../team/indexTeams.ts';
import { startOf, type Day } from '../../time/days.ts';
import { edgeUnder, firstLinks, jumpUnder } from '../../trees/links.ts';
import { POINT_KINDS } from './columns.ts';
import type { Newcomer } from './Newcomer.ts';
import type { Existing, Linked } from './readExisting.ts';

type Placed = Linked & { newcomer: Newcomer };

/**
 * What `createMember` does for one member, for a whole file in a few wide statements. The rows are
 * in order and have no problem, and the trees have been locked since that was found.
 */
export async function writeMembers(
  context: Context,
  reference: string,
  { ordered, existing }: { ordered: readonly Newcomer[]; existing: Existing },
  onProgress: (share: number) => void,
): Promise<void> {
  const { db } = context;
  const day = await openDay(context);
  const drawn = await sql<{ id: number }>`
    select nextval(pg_get_serial_sequence('users', 'id'))::integer as id
    from generate_series(1, ${ordered.length}) order by id`.execute(db);
  const placed = link(ordered, drawn.rows, existing);

  for (let start = 0; start < placed.length; start += ROWS_AT_ONCE) {
    onProgress(start / placed.length);
    await writeBatch(context, day, placed.slice(start, start + ROWS_AT_ONCE));
    // A foreign key's check keeps the plan that it made while the table was small: a scan.
    if (start === 0) await sql`analyze users, members`.execute(db);
  }
  await indexTeams(db);
  const credits = placed.flatMap(({ id, newcomer }) =>
    POINT_KINDS.flatMap((kind) => {
      const amount = newcomer.balances[kind];
      return amount ? [{ memberId: id, kind, amount }] : [];
    }),
  );
  await postMany(context, { cause: 'opening', reference }, 'openings', credits);
}

function link(
  ordered: readonly Newcomer[],
  ids: readonly { id: number }[],
  existing: Existing,
): Placed[] {
  const idOf = new Map(existing.idOf);
  const links = new Map(existing.links);
  function at(id: number | undefined): Linked {
    const member = links.get(id ?? 0);
    assert(member, 'a member comes after those above her');
    return member;
  }
  function jumpFrom(
    above: Linked,
    depth: 'depth' | 'generation',
    jump: 'jumpId' | 'sponsorJumpId',
  ): number {
    const node = (member: Linked): { id: number; depth: number } => ({
      id: member.id,
      depth: member[depth],
    });
    return jumpUnder(node(above), node(at(above[jump])), node(at(at(above[jump])[jump])));
  }

  return ordered.map((newcomer, index) => {
    const { memberNo, sponsorNo = '', parentNo = '', position } = newcomer;
    const id = ids[index]?.id ?? 0;
    const placed: Placed = { id, newcomer, ...firstLinks(id) };
    if (position) {
      const [sponsor, parent] = [at(idOf.get(sponsorNo)), at(idOf.get(parentNo))];
      Object.assign(placed, {
        sponsorId: sponsor.id,
        generation: sponsor.generation + 1,
        sponsorJumpId: jumpFrom(sponsor, 'generation', 'sponsorJumpId'),
        parentId: parent.id,
        position,
        depth: parent.depth + 1,
        jumpId: jumpFrom(parent, 'depth', 'jumpId'),
        edgeId: edgeUnder(parent, position),
      } satisfies Omit<Linked, 'id'>);
    }
    idOf.set(memberNo, id);
    links.set(id, placed);
    return placed;
  });
}

async function writeBatch({ db, now }: Context, day: Day, batch: readonly Placed[]): Promise<void> {
  await insertColumns(db, 'users', batch, {
    id: ['integer', ({ id }) => id],
    account: ['text', ({ newcomer }) => newcomer.memberNo],
    accountKey: ['text', ({ newcomer }) => accountKey(newcomer.memberNo)],
    name: ['text', ({ newcomer }) => newcomer.name],
    role: ['text', () => 'member'],
    phone: ['text', ({ newcomer }) => newcomer.phone],
    email: ['text', ({ newcomer }) => newcomer.email],
    isFrozen: ['boolean', ({ newcomer }) => newcomer.isFrozen],
    createdAt: ['timestamptz', () => now.toISOString()],
  });
  await insertColumns(db, 'members', batch, {
    id: ['integer', ({ id }) => id],
    level: ['text', ({ newcomer }) => newcomer.level],
    originalLevel: ['text', ({ newcomer }) => newcomer.level],
    sponsorId: ['integer', ({ sponsorId }) => sponsorId],
    generation: ['integer', ({ generation }) => generation],
    sponsorJumpId: ['integer', ({ sponsorJumpId }) => sponsorJumpId],
    parentId: ['integer', ({ parentId }) => parentId],
    position: ['text', ({ position }) => position],
    depth: ['integer', ({ depth }) => depth],
    jumpId: ['integer', ({ jumpId }) => jumpId],
    edgeId: ['integer', ({ edgeId }) => edgeId],
    isServiceCenter: ['boolean', ({ newcomer }) => newcomer.centerNo !== undefined],
    joinedAt: [
      'timestamptz',
      ({ newcomer: { joinedOn } }) => (joinedOn ? startOf(joinedOn) : now).toISOString(),
    ],
  });
  await insertColumns(db, 'profiles', batch, {
    id: ['integer', ({ id }) => id],
    nickname: ['text', ({ newcomer }) => newcomer.nickname],
    state: ['text', ({ newcomer }) => newcomer.state],
    postcode: ['text', ({ newcomer }) => newcomer.postcode],
    isCompany: ['boolean', ({ newcomer }) => newcomer.idType === 'company'],
    idType: ['text', ({ newcomer }) => newcomer.idType],
    idNumber: ['text', ({ newcomer }) => newcomer.idNumber],
    activatedOn: ['date', ({ newcomer }) => newcomer.activatedOn],
  });
  await insertColumns(
    db,
    'centers',
    batch.filter(({ newcomer }) => newcomer.centerNo),
    {
      memberId: ['integer', ({ id }) => id],
      centerNo: ['text', ({ newcomer }) => newcomer.centerNo],
      centerName: ['text', ({ newcomer }) => newcomer.name],
    },
  );
  await insertColumns(db, 'memberEvents', batch, {
    day: ['date', () => day],
    type: ['text', () => 'join'],
    memberId: ['integer', ({ id }) => id],
    sponsorId: ['integer', ({ sponsorId }) => sponsorId],
    parentId: ['integer', ({ parentId }) => parentId],
    position: ['text', ({ position }) => position],
    level: ['text', ({ newcomer }) => newcomer.level],
    opening: ['jsonb', ({ newcomer }) => newcomer.opening && JSON.stringify(newcomer.opening)],
  });
  await insertColumns(
    db,
    'memberEvents',
    batch.filter(({ newcomer }) => newcomer.isFrozen),
    {
      day: ['date', () => day],
      type: ['text', () => 'set'],
      memberId: ['integer', ({ id }) => id],
      isActive: ['boolean', () => false],
    },
  );
}
