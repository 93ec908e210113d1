import assert from 'node:assert';
import type { Hundredths } from '../../contract/amount.ts';
import { POSITIONS, type Position } from '../../plan/Position.ts';
import { areasOn } from '../close/areasOn.ts';
import type { Db } from '../db/Db.ts';
import type { Day } from '../time/days.ts';
import type { TreeNode } from '../trees/links.ts';
import { childrenOf } from '../trees/places.ts';
import { openTeam } from './index/openTeam.ts';
import { EVERYBODY } from './index/Team.ts';
import { indexedClose, waitingOf, waitingWithin } from './index/waiting.ts';

interface Present {
  people: number;
  layers: number;
  /** PV that is paid for, and that had not counted by the close. */
  waiting: Hundredths;
}

export interface Area extends Present {
  position: Position;
  /** These two are as of the close. */
  total: Hundredths;
  carry: Hundredths;
}

/** A member's three areas, and the close that their volumes are from. Read them in one snapshot. */
export async function readAreas(
  db: Db,
  { id, depth }: TreeNode,
): Promise<{ closedDay: Day | null; areas: Area[] }> {
  const closedDay = await indexedClose(db);
  const closed = (await areasOn(db, [id], closedDay)).get(id);
  assert(closed, 'it gives every member who was asked for');
  const children = await childrenOf(db, id);
  const areas: Area[] = [];
  for (const position of POSITIONS) {
    const present = await readPresent(db, children[position], depth);
    areas.push({
      ...present,
      position,
      total: closed.total[position],
      carry: closed.carry[position],
    });
  }
  return { closedDay, areas };
}

async function readPresent(db: Db, topId: number | undefined, depth: number): Promise<Present> {
  if (topId === undefined) return { people: 0, layers: 0, waiting: 0n };
  const area = await openTeam(db, { tree: 'placement', topId, withTop: true });
  const people = await area.count(EVERYBODY);
  return {
    people,
    layers: ((await area.deepest()) ?? depth) - depth,
    waiting: area.anchors
      ? await waitingWithin(db, area.anchors)
      : await waitingOf(db, await area.page(EVERYBODY, 0, people)),
  };
}
