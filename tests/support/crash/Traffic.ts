import { isDeepStrictEqual } from 'node:util';
import { Dice } from '../model/Dice.ts';
import type { Company } from './foundCompany.ts';
import type { Answer, Life } from './Life.ts';
import { moves, TURNS, type Kind, type Operation, type Scene } from './moves.ts';

const CLIENTS = 6;

interface Call extends Operation {
  kind: Kind;
  key: string;
}

export interface Acknowledged {
  call: Call;
  data: unknown;
  line: string;
}

/** The callers' side: what they sent, and what they were told. They know nothing else. */
export class Traffic {
  readonly acknowledged: Acknowledged[] = [];
  readonly faults: string[] = [];
  /** Of the calls that a kill cut off, those that the retry showed to have been done already. */
  readonly counts = { refused: 0, cutOff: 0, doneAlready: 0, repeated: 0 };
  readonly #scene: Scene;
  readonly #unanswered: Call[] = [];
  #turn = 0;

  constructor(company: Company, seed: number) {
    this.#scene = { ...company, dice: new Dice(seed), applications: [], orders: [] };
  }

  /** Retries what was cut off, then sends new calls until the server dies or `goesOn` says no. */
  async play(life: Life, goesOn: () => boolean): Promise<void> {
    const retries = this.#unanswered.splice(0);
    const client = async (): Promise<void> => {
      for (let call; (call = retries.shift());) if (!(await this.#send(life, call))) return;
      while (goesOn()) if (!(await this.#sendNew(life))) return;
    };
    await Promise.all(Array.from({ length: CLIENTS }, client));
    this.#unanswered.push(...retries);
  }

  get isSettled(): boolean {
    return this.#unanswered.length === 0;
  }

  /** Each of these gives whether the server still answers. */
  async #sendNew(life: Life): Promise<boolean> {
    const turn = this.#turn++;
    const kind = TURNS[turn % (TURNS.length + 1)];
    if (!kind) return this.#repeat(life);
    const operation = await moves[kind].draw(this.#scene, life);
    if (!operation) return true;
    const isAnswered = await this.#send(life, { ...operation, kind, key: `call-${turn}` });
    if (!isAnswered) this.counts.cutOff += 1;
    return isAnswered;
  }

  async #send(life: Life, call: Call): Promise<boolean> {
    const answer = await life.send(call);
    if (!answer) {
      this.#unanswered.push(call);
      return false;
    }
    const { status, data, isReplayed } = answer;
    if (status === 200) this.acknowledged.push({ call, data, line: call.enter(data) });
    else if (status === 409 || status === 422) this.counts.refused += 1;
    else this.#fault(call, answer);
    if (isReplayed) this.counts.doneAlready += 1;
    return true;
  }

  /** A key that succeeded, in this life or an earlier one, must give its first answer again. */
  async #repeat(life: Life): Promise<boolean> {
    if (this.acknowledged.length === 0) return true;
    const { call, data } = this.#scene.dice.pick(this.acknowledged);
    const answer = await life.send(call);
    if (!answer) return false;
    this.counts.repeated += 1;
    if (!answer.isReplayed || !isDeepStrictEqual(answer.data, data)) this.#fault(call, answer);
    return true;
  }

  #fault({ kind, key }: Call, { status, data }: Answer): void {
    this.faults.push(`wrong answer: ${kind} ${key} got ${status} ${JSON.stringify(data)}`);
  }
}
