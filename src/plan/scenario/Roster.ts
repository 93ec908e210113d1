import type { Placement } from '../Books.ts';
import type { MemberId } from '../Members.ts';
import { POSITIONS } from '../Position.ts';
import { ScenarioError } from './ScenarioError.ts';

/** A scenario's members by name, and the positions that they hold. */
export class Roster {
  readonly #ids = new Map<string, MemberId>();
  readonly #names: string[] = [''];
  /** For each member, one bit for each position under her that is taken. */
  readonly #taken: number[] = [0];

  get isEmpty(): boolean {
    return this.#ids.size === 0;
  }

  add(name: string): MemberId {
    if (this.#ids.has(name)) throw new ScenarioError(`member "${name}" has joined already`);
    const id = this.#names.push(name) - 1;
    this.#ids.set(name, id);
    this.#taken.push(0);
    return id;
  }

  idOf(name: string): MemberId {
    const id = this.#ids.get(name);
    if (id === undefined) throw new ScenarioError(`unknown member "${name}"`);
    return id;
  }

  nameOf(id: MemberId): string {
    return this.#names[id] ?? '';
  }

  hasAnybodyUnder(id: MemberId): boolean {
    return this.#taken[id] !== 0;
  }

  take({ parent, position }: Placement): void {
    const [taken, bit] = [this.#taken[parent] ?? 0, 1 << POSITIONS.indexOf(position)];
    if (taken & bit) {
      throw new ScenarioError(`the ${position} position under "${this.nameOf(parent)}" is taken`);
    }
    this.#taken[parent] = taken | bit;
  }

  free(parent: MemberId, area: number): void {
    this.#taken[parent] = (this.#taken[parent] ?? 0) & ~(1 << area);
  }
}
