import assert from 'node:assert';
import { setTimeout as pause } from 'node:timers/promises';
import { readPath } from '../../../src/contract/json.ts';
import { audit } from '../../../src/server/audit/audit.ts';
import type { Db } from '../../../src/server/db/Db.ts';
import { migrate } from '../../../src/server/db/migrate.ts';
import { openDatabase, type DatabaseLocation } from '../../../src/server/db/openDatabase.ts';
import { DAY } from '../../../src/server/time/Clock.ts';
import { dayOf } from '../../../src/server/time/days.ts';
import { Dice } from '../model/Dice.ts';
import { compareRecords } from './compareRecords.ts';
import { foundCompany, type Company } from './foundCompany.ts';
import { Life, type Answer, type Orders } from './Life.ts';
import { Traffic } from './Traffic.ts';

/** Noon in Kuala Lumpur. Each life of the server is a day after the last, and so has a day to close. */
const FOUNDED_AT = Date.parse('2026-01-30T04:00:00Z');

/**
 * When a server dies: at any instant of the traffic, between a commit and its answer, between a
 * close's first write and its commit, or while it starts and its database recovers.
 */
export type Moment = 'random' | 'committed' | 'closing' | 'starting';

export interface Verdict {
  faults: string[];
  daysClosed: number;
  awardLines: number;
}

/** A company whose server is killed again and again, while its members go on paying. */
export class CrashRun {
  readonly traffic: Traffic;
  readonly kills: Record<Moment, number> = { random: 0, committed: 0, closing: 0, starting: 0 };
  readonly #database: DatabaseLocation;
  readonly #project: string;
  readonly #company: Company;
  readonly #dice: Dice;
  /** Each day whose close was killed, and on which day that was. */
  readonly #killedCloses: { day: string; on: string }[] = [];
  readonly #faults: string[] = [];
  #now = FOUNDED_AT - DAY;
  #lastStartTook = 0;

  private constructor(database: DatabaseLocation, project: string, company: Company, seed: number) {
    this.#database = database;
    this.#project = project;
    this.#company = company;
    this.#dice = new Dice(seed);
    this.traffic = new Traffic(company, seed + 1);
  }

  static async begin(database: DatabaseLocation, project: string, seed: number): Promise<CrashRun> {
    const db = await openDatabase(database);
    const founding = migrate(db).then(() => foundCompany(db, new Date(FOUNDED_AT)));
    return new CrashRun(database, project, await founding.finally(() => db.destroy()), seed);
  }

  /** Starts a server, audits what the last one left, and sends traffic until it is killed. */
  async kill(moment: Moment): Promise<void> {
    const dice = this.#dice;
    const calls = 40 + dice.below(40);
    const life = this.#start({
      closeAfter: calls - 1 - dice.below(25),
      ...(moment === 'closing' && { dieInClose: dice.below(16) }),
      ...(moment === 'committed' && { dieAfterCommit: calls }),
    });

    if (moment === 'starting') {
      await pause(dice.below(this.#lastStartTook));
      life.signal('SIGKILL');
    } else {
      await this.#audit(life);
      const [enough, delay] = [this.traffic.acknowledged.length + calls, dice.below(50)];
      let timer: NodeJS.Timeout | undefined;
      await this.traffic.play(life, () => {
        if (moment === 'random' && this.traffic.acknowledged.length >= enough) {
          timer ??= setTimeout(() => life.signal('SIGKILL'), delay);
        }
        return true;
      });
    }

    const [words, day] = (await life.ended('SIGKILL')).lastWords?.split(' ') ?? [];
    assert.equal(words, moment === 'closing' || moment === 'committed' ? moment : undefined);
    if (day) this.#killedCloses.push({ day, on: dayOf(new Date(this.#now)) });
    this.kills[moment] += 1;
  }

  /** Lets a last server answer every retry and close every day, stops it, and judges the books. */
  async finish({ isSabotaged = false } = {}): Promise<Verdict> {
    const life = this.#start({ isSabotaged });
    try {
      await this.#audit(life);
      let calls = isSabotaged ? 150 : 0;
      await this.traffic.play(life, () => calls-- > 0);
      for (;;) {
        const answer = await this.#ask(life, '/admin/closeService/getStatus.do');
        if (!['due', 'running'].includes(String(readPath(answer?.data, 'state')))) break;
        await pause(100);
      }
    } finally {
      life.signal('SIGTERM');
      await life.ended('cleanly');
    }
    assert(this.traffic.isSettled, 'a call is still unanswered');
    const db = await openDatabase(this.#database);
    return this.#judge(db).finally(() => db.destroy());
  }

  #start(orders: Omit<Orders, 'startsAt'>): Life {
    const began = performance.now();
    const life = new Life(this.#database, this.#project, {
      ...orders,
      startsAt: (this.#now += DAY),
    });
    void life.url.then((url) => url && (this.#lastStartTook = performance.now() - began));
    return life;
  }

  #ask(life: Life, path: string): Promise<Answer | undefined> {
    return life.send({ by: this.#company.admin, path, body: {} });
  }

  /** Before any retry, which might hide what a kill has left half done. */
  async #audit(life: Life): Promise<void> {
    const answer = await this.#ask(life, '/app/auditService/run.do');
    if (readPath(answer?.data, 'passed') !== true) {
      this.#faults.push(`audit after a restart: ${JSON.stringify(answer)}`);
    }
  }

  async #judge(db: Db): Promise<Verdict> {
    const faults = [...this.#faults, ...this.traffic.faults];
    faults.push(...(await compareRecords(db, this.traffic.acknowledged)));
    for (const check of await audit(db)) {
      if (!check.passed) faults.push(`audit: ${check.check} ${check.faults.join(', ')}`);
    }

    const closes = await db.selectFrom('closes').select(['day', 'closedAt']).execute();
    const daysOver = (this.#now - FOUNDED_AT) / DAY;
    if (closes.length !== daysOver) faults.push(`${closes.length} of ${daysOver} days are closed`);
    for (const { day, on } of this.#killedCloses) {
      const isRedone = closes.some((close) => close.day === day && dayOf(close.closedAt) > on);
      if (!isRedone) faults.push(`the killed close of ${day} was not done by a later server`);
    }
    const lines = await db.selectFrom('awardLines').select('id').execute();
    return { faults, daysClosed: closes.length, awardLines: lines.length };
  }
}
