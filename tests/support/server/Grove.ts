import { POSITIONS, type Position } from '../../../src/plan/Position.ts';
import { lockTrees, recordEvent } from '../../../src/server/history/events.ts';
import { recordVolume, refundVolume } from '../../../src/server/history/volumes.ts';
import { createMember } from '../../../src/server/members/createMember.ts';
import { placementLinks, type Tree } from '../../../src/server/trees/links.ts';
import type { Place } from '../../../src/server/trees/places.ts';
import type { TestServer } from './startTestServer.ts';

interface Person {
  placement?: number;
  sponsor?: number;
  position?: Position;
}

/** Grows both trees at random in a server's database, and knows them by the plainest means. */
export class Grove {
  readonly people = new Map<number, Person>();
  /** Those that have not been refunded. */
  readonly orders: { orderNo: string; memberId: number; pv: bigint }[] = [];
  readonly #server: TestServer;
  #seed: number;

  constructor(server: TestServer, seed: number) {
    this.#server = server;
    this.#seed = seed;
  }

  get ids(): number[] {
    return [...this.people.keys()];
  }

  below(limit: number): number {
    this.#seed = (this.#seed * 48_271) % 2_147_483_647;
    return this.#seed % limit;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  /** She and her ancestors, from her up. */
  line(tree: Tree, id: number): number[] {
    const above = this.people.get(id)![tree];
    return above === undefined ? [id] : [id, ...this.line(tree, above)];
  }

  childAt(id: number, position: Position): number | undefined {
    return this.ids.find((one) => {
      const person = this.people.get(one)!;
      return person.placement === id && person.position === position;
    });
  }

  /** Newest first. */
  team(id: number, part: Tree | Position | 'direct'): number[] {
    const isIn = (one: number) => {
      if (part === 'direct') return this.people.get(one)!.sponsor === id;
      if (part === 'placement' || part === 'sponsor') return this.line(part, one).indexOf(id) > 0;
      const line = this.line('placement', one);
      return this.people.get(line[line.indexOf(id) - 1] ?? 0)?.position === part;
    };
    return this.ids.filter(isIn).reverse();
  }

  async join(): Promise<void> {
    const under =
      this.people.size > 0
        ? { ...this.#freePlace(this.ids), sponsorId: this.#recentOrAny(this.ids) }
        : undefined;
    const member = { account: `G${this.people.size}`, name: 'Grove', level: 'member', under };
    const id = await this.#server.transact((context) => createMember(context, member));
    const { parentId: placement, sponsorId: sponsor, position } = under ?? {};
    this.people.set(id, { placement, sponsor, position });
  }

  /** Somebody pays for an order or, now and then, has one refunded. None of them ever counts. */
  async trade(): Promise<void> {
    if (this.orders.length > 0 && this.below(4) === 0) {
      const [{ orderNo }] = this.orders.splice(this.below(this.orders.length), 1);
      await this.#server.transact((context) => refundVolume(context, orderNo));
      return;
    }
    const [memberId, pv] = [this.#recentOrAny(this.ids), BigInt(this.below(1_000_000))];
    const order = { orderNo: `G${this.#seed}`, memberId, pv };
    const terms = {
      kind: 'repeat',
      centerId: null,
      level: null,
      windowEndsOn: '2999-01-01',
    } as const;
    await this.#server.transact((context) => recordVolume(context, { ...order, ...terms }));
    this.orders.push(order);
  }

  /** Moves somebody who has nobody placed under her. Half the time that is the deepest of all. */
  async move(): Promise<number> {
    const parents = new Set([...this.people.values()].map(({ placement }) => placement));
    const depthOf = (id: number) => this.line('placement', id).length;
    const leaves = this.ids
      .filter((id) => !parents.has(id))
      .sort((a, b) => depthOf(b) - depthOf(a));
    const memberId = this.below(2) === 0 ? leaves[0]! : this.pick(leaves);
    const place = this.#freePlace(this.ids.filter((id) => id !== memberId));
    await this.#server.transact(async (context) => {
      const { db } = context;
      await lockTrees(db);
      const links = await placementLinks(db, place);
      await db.updateTable('members').set(links).where('id', '=', memberId).execute();
      await recordEvent(context, { type: 'move', memberId, ...place });
    });
    Object.assign(this.people.get(memberId)!, {
      placement: place.parentId,
      position: place.position,
    });
    return memberId;
  }

  /** Leaning to the newest makes long legs. */
  #recentOrAny(ids: number[]): number {
    return this.pick(this.below(4) > 0 ? ids.slice(-2) : ids);
  }

  #freePlace(ids: number[]): Place {
    for (;;) {
      const parentId = this.#recentOrAny(ids);
      const free = POSITIONS.filter((position) => this.childAt(parentId, position) === undefined);
      const open = free.length > 1 ? free.filter((position) => position !== 'third') : free;
      if (open.length > 0) return { parentId, position: this.pick(open) };
    }
  }
}
