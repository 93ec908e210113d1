import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { dayOf, type Books } from './Books.ts';
import type { Company } from './Company.ts';
import { Dice } from './Dice.ts';
import { factsOf, readFacts } from './facts.ts';
import { administrationMoves } from './moves/administration.ts';
import { approvalMoves } from './moves/approvals.ts';
import { buyingMoves } from './moves/buying.ts';
import { orderMoves } from './moves/orders.ts';
import { packageMoves } from './moves/packages.ts';
import { payoutMoves } from './moves/payouts.ts';
import { timeMoves } from './moves/time.ts';
import { walletMoves } from './moves/wallet.ts';
import type { Move, Outcome, Step } from './Step.ts';

export const moves: Record<string, Move> = {
  ...{ ...walletMoves, ...payoutMoves, ...approvalMoves, ...buyingMoves },
  ...{ ...orderMoves, ...packageMoves, ...administrationMoves, ...timeMoves },
};

const DECK = Object.entries(moves).flatMap(([name, { weight }]) =>
  Array<string>(weight).fill(name),
);

type Drawn = Step & { move: string };
type Sent = Drawn & { key: string; outcome: Outcome };

const obstaclesTo = (step: Step, books: Books) =>
  Object.entries(step.obstacles(books)).flatMap(([error, applies]) => (applies ? error : []));

/** Plays random steps on a company and on its model, and fails at the first difference. */
export class Run {
  books: Books;
  /** The error of each step, or `ok`, by move. */
  readonly outcomes = new Map(Object.keys(moves).map((move): [string, string[]] => [move, []]));
  readonly counts = { steps: 0, races: 0, repeats: 0 };
  readonly #company: Company;
  readonly #dice: Dice;
  readonly #repeatable: Sent[] = [];

  constructor(company: Company, books: Books, seed: number) {
    this.#company = company;
    this.books = books;
    this.#dice = new Dice(seed);
  }

  async play(steps: number) {
    const end = this.counts.steps + steps;
    while (this.counts.steps < end) {
      if (this.#dice.chance(8)) await this.#race();
      else if (this.#dice.chance(3)) await this.#repeat();
      else await this.#alone();
    }
    expect(await readFacts(this.#company.server.db, 0)).toEqual(factsOf(this.books, 0));
  }

  async #alone() {
    const step = this.#draw();
    const obstacles = obstaclesTo(step, this.books);
    const key = randomUUID();
    const isDoubled = step.repeatableBy && obstacles.length === 0 && this.#dice.chance(5);
    const [sent, twin] = await Promise.all([this.#send(step, key), isDoubled && step.send(key)]);
    const { error, data } = sent.outcome;
    const where = `step ${this.counts.steps}: ${step.description}`;

    expect(obstacles.length > 0 ? obstacles : ['ok'], where).toContain(error ?? 'ok');
    // Were a refusal to change anything, the next comparison would show it.
    if (error) return;
    const shown = step.enter(this.books, data as never, true);
    if (shown) expect(data, where).toMatchObject(shown);
    if (twin) expect(twin.data, `${where}, twice with one key`).toEqual(data);
    const facts = await this.#readFacts();
    if (!isDeepStrictEqual(facts, factsOf(this.books)))
      expect(facts, where).toEqual(factsOf(this.books));
  }

  /** However long ago a call succeeded, its key gives the same answer and moves nothing. */
  async #repeat() {
    const isFree = ({ repeatableBy }: Sent) => !this.books.members.get(repeatableBy!)?.isFrozen;
    const earlier = this.#dice.pick(this.#repeatable.filter(isFree)) as Sent | undefined;
    if (!earlier) return;
    this.counts.repeats += 1;
    const { data } = await earlier.send(earlier.key);
    expect(data, `again: ${earlier.description}`).toEqual(earlier.outcome.data);
  }

  /** Steps at once, mostly about one member, must end as if they had come in some order. */
  async #race() {
    const focus = this.#dice.pick([...this.books.members.keys()]);
    const steps = Array.from({ length: 3 }, () => this.#draw(focus));
    const sent = await Promise.all([...steps, steps[0]!].map((step) => this.#send(step)));
    this.counts.races += 1;
    const facts = await this.#readFacts();
    const books = explain(this.books, sent, facts);
    const report = sent.map(
      ({ description, outcome }) => `${description}: ${outcome.error ?? 'ok'}`,
    );
    expect(books, `no order explains this race:\n${report.join('\n')}\n`).toBeDefined();
    this.books = books!;
  }

  #draw(focus?: string): Drawn {
    const [dice, company, books] = [this.#dice, this.#company, this.books];
    const all = [...books.members.keys()];
    // The earliest members act most, so that their caps and pending applications get in the way.
    const someMember = () =>
      focus && dice.chance(75) ? focus : dice.pick(dice.chance(50) ? all : all.slice(0, 7));
    for (;;) {
      const move = dice.pick(DECK);
      if (focus && moves[move]!.neverRaces) continue;
      const step = moves[move]!.draw({ company, books, dice, someMember });
      if (step) return { ...step, move };
    }
  }

  async #send(step: Drawn, key: string = randomUUID()): Promise<Sent> {
    const sent = { ...step, key, outcome: await step.send(key) };
    const { status, error } = sent.outcome;
    if (status >= 500) {
      expect.fail(`${step.description}\n${this.#company.server.logLines.slice(-4).join('')}`);
    }
    this.counts.steps += 1;
    this.outcomes.get(step.move)!.push(error ?? 'ok');
    if (step.repeatableBy && !error) this.#repeatable.push(sent);
    return sent;
  }

  #readFacts() {
    return readFacts(this.#company.server.db, dayOf(this.books.now));
  }
}

/** The books after some order of the steps that gives each its outcome and ends in these facts. */
function explain(books: Books, steps: Sent[], facts: string[]): Books | undefined {
  // A refusal changes nothing, so it can be put wherever the model refuses too.
  const left = steps.filter((step) => !step.outcome.error || obstaclesTo(step, books).length === 0);
  if (left.length === 0) return isDeepStrictEqual(factsOf(books), facts) ? books : undefined;

  for (const step of left) {
    const { error, data } = step.outcome;
    if (error || obstaclesTo(step, books).length > 0) continue;
    const copy = structuredClone(books);
    const shown = step.enter(copy, data as never, false) ?? {};
    if (!isDeepStrictEqual(data, Object.assign(structuredClone(data) as object, shown))) continue;
    const end = explain(copy, left.toSpliced(left.indexOf(step), 1), facts);
    if (end) return end;
  }
  return undefined;
}
