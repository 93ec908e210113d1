import type { JsonObject } from '../../../src/contract/json.ts';
import type { Project } from '../../project/Project.ts';
import { nounOf, plainName } from '../names.ts';
import type { Plan } from '../routes/planRoutes.ts';
import type { Resource, Route } from '../routes/Route.ts';
import { Filler } from '../values/Filler.ts';
import { randomOf } from '../values/randomOf.ts';
import type { Links } from '../values/Subject.ts';
import { createLinks, type Lookups } from './createLinks.ts';
import type { Collection, MockState, Row } from './MockState.ts';
import { Store, textOf } from './Store.ts';

export interface StoreOptions {
  state: MockState;
  rows: number;
  seed: number;
  lookups: Lookups;
  dictionaries: Project['dictionaries'];
}

/** Opens the collections of a contract: one for each resource and set of parents. */
export class Stores {
  readonly filler: Filler;
  readonly #plan: Plan;
  readonly #options: StoreOptions;
  readonly #links = new Map<Resource, Links>();

  constructor(plan: Plan, options: StoreOptions) {
    this.#plan = plan;
    this.#options = options;
    this.filler = new Filler(
      [...plan.routes.values()].flatMap(({ operation: { input, answers, successStatus } }) => [
        input,
        answers[successStatus]?.schema ?? {},
      ]),
    );
  }

  /** The collection that a call is about. Undefined if one of its parents has been deleted. */
  open({ resource, parents }: Route, input: JsonObject): Store | undefined {
    const lineage: string[] = [];
    const inherited: JsonObject = {};
    for (const parent of parents) {
      const key = input[parent.input] ?? '';
      const owner = this.#plan.resources.get(parent.resource);
      const row = owner && this.#storeOf(owner, lineage, { ...inherited }).findOrInvent(key);
      if (row?.status === 'deleted') return undefined;
      // By the row and not by its key, as one path may name it by ID and another by name.
      lineage.push(row ? `#${row.at}` : textOf(key));
      const isBare = /^(id|sid|uuid|key|name|slug)$/.test(plainName(parent.input));
      const noun = nounOf(parent.resource.split('/').at(-1) ?? '');
      inherited[isBare ? `${noun} ${parent.input}` : parent.input] = key;
    }
    return this.#storeOf(resource, lineage, inherited);
  }

  #storeOf(resource: Resource, lineage: string[], inherited: JsonObject): Store {
    const { collections } = this.#options.state;
    const name = JSON.stringify([resource.id, ...lineage]);
    const collection = collections.get(name) ?? this.#seed(lineage);
    collection.inherited = { ...collection.inherited, ...inherited };
    collections.set(name, collection);
    return new Store(resource, collection, this.filler, () => this.#linksOf(resource));
  }

  #linksOf(resource: Resource): Links {
    const open = (other: Resource): Store => this.#storeOf(other, [], {});
    const links =
      this.#links.get(resource) ?? createLinks(resource, this.#plan, this.#options, open);
    this.#links.set(resource, links);
    return links;
  }

  #seed(lineage: string[]): Collection {
    const { rows: length, seed } = this.#options;
    const before = (seed - 1) * 100 + (lineage.length > 0 ? randomOf(...lineage)(1, 90) * 100 : 0);
    const rowAt = (index: number): Row => ({
      at: before + index + 1,
      written: {},
      status: 'listed',
    });
    const rows = Array.from({ length }, (_, index) => rowAt(index));
    return { rows, single: rowAt(0), inherited: {}, nextAt: before + length + 1 };
  }
}
