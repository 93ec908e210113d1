import assert from 'node:assert';
import { without } from '../../contract/json.ts';
import { POSITIONS } from '../../plan/Position.ts';
import { DEFAULT_PAGE_SIZE, type PageInput } from '../db/readPage.ts';
import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import type { Tree } from '../trees/links.ts';
import { childrenOf, obstacleTo } from '../trees/places.ts';
import { readCards, type Card } from './readCards.ts';

type Node = Model<'ChartNode'>;

/** A member and her three places, taken or empty. */
export async function readPlacementChart(call: Call, id: number): Promise<Model<'TeamChart'>> {
  const children = await childrenOf(call.db, id);
  const [member, ...placed] = await readNodes(call, 'placement', id, Object.values(children));
  const rows = POSITIONS.map(
    (position): Node =>
      placed.find((child) => child.position === position) ?? {
        position,
        aboveNo: member.memberNo,
        isOpen: obstacleTo(position, children) === undefined,
      },
  );
  return { member, rows, total: rows.length };
}

/** A member and a page of those whom she sponsored. The earliest come first, so pages stay put. */
export async function readSponsorChart(
  call: Call,
  id: number,
  { page = 1, pageSize = DEFAULT_PAGE_SIZE, order }: PageInput<string>,
): Promise<Model<'TeamChart'>> {
  const recruits = await call.db
    .selectFrom('members')
    .select('id')
    .where('sponsorId', '=', id)
    .orderBy('id', order === 'descending' ? 'desc' : 'asc')
    .limit(pageSize)
    .offset((page - 1) * pageSize)
    .execute();
  const ids = recruits.map((recruit) => recruit.id);
  const [member, ...rows] = await readNodes(call, 'sponsor', id, ids);
  return { member, rows, total: member.childCount };
}

type MemberNode = Omit<Card, 'depth'>;

async function readNodes(
  call: Call,
  tree: Tree,
  id: number,
  childIds: number[],
): Promise<[MemberNode, ...MemberNode[]]> {
  const cards = await readCards(call, tree, [id, ...childIds]);
  const [top, ...children] = cards.map((card) => without(card, 'depth'));
  assert(top, 'a member is never deleted');
  // Whoever is above the caller is not in her team.
  const isCaller = id === call.caller?.id;
  return [isCaller ? { ...top, aboveNo: undefined, position: undefined } : top, ...children];
}
