import { without } from '../../contract/json.ts';
import { DEFAULT_PAGE_SIZE } from '../db/readPage.ts';
import type { Member } from '../members/findMember.ts';
import type { Call } from '../operations/Call.ts';
import type { Input, Model } from '../operations/Handler.ts';
import { joinedWithin } from './joinedWithin.ts';
import { readCards } from './readCards.ts';
import { searchTeam } from './searchTeam.ts';
import { teamOf } from './teamOf.ts';

/** One page of a part of a member's team, in the order of joining. */
export async function listTeam(
  call: Call,
  top: Member,
  input: Input<'listTeam'>,
): Promise<Model<'TeamList'>> {
  const { db } = call;
  const { part = 'placement', search = '', page = 1, pageSize = DEFAULT_PAGE_SIZE } = input;
  const joined = await joinedWithin(db, input);
  const whole = await teamOf(db, top.id, part);
  const team = search.trim() ? await searchTeam(db, whole, joined, search) : whole;

  const total = await team.count(joined);
  const skipped = (page - 1) * pageSize;
  const length = Math.min(pageSize, total - skipped);
  if (length <= 0) return { rows: [], total };
  const ids =
    input.order === 'ascending'
      ? (await team.page(joined, total - skipped - length, length)).reverse()
      : await team.page(joined, skipped, length);

  const tree = part === 'sponsor' || part === 'direct' ? 'sponsor' : 'placement';
  const topDepth = tree === 'sponsor' ? top.generation : top.depth;
  const cards = await readCards(call, tree, ids);
  const rows = cards.map(({ depth, ...card }) => ({
    ...without(card, 'childCount'),
    distance: depth - topDepth,
  }));
  return { rows, total };
}
