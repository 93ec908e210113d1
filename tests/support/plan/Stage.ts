import { sql } from 'kysely';
import { toHundredths } from '../../../src/contract/amount.ts';
import type { PlanSettings } from '../../../src/plan/PlanSettings.ts';
import { printResult } from '../../../src/plan/scenario/printResult.ts';
import type { Scenario, ScenarioEvent } from '../../../src/plan/scenario/Scenario.ts';
import { closeDueDays } from '../../../src/server/close/closeDueDays.ts';
import { printScenario } from '../../../src/server/close/history/printScenario.ts';
import { readResults } from '../../../src/server/close/history/readResults.ts';
import { closeInvariants } from '../../../src/server/close/invariants.ts';
import type { Context } from '../../../src/server/Context.ts';
import type { Db } from '../../../src/server/db/Db.ts';
import { inTransaction } from '../../../src/server/db/inTransaction.ts';
import { recordEvent } from '../../../src/server/history/events.ts';
import { recordVolume, refundVolume } from '../../../src/server/history/volumes.ts';
import { ledgerInvariants } from '../../../src/server/ledger/invariants.ts';
import { addDays, startOf } from '../../../src/server/time/days.ts';
import { placementLinks } from '../../../src/server/trees/links.ts';
import { parsed } from './scenarios.ts';

type Join = Extract<ScenarioEvent, { type: 'join' }>;

/** Plays scenarios into a database, with no refund window, and closes its days. */
export class Stage {
  readonly ids = new Map<string | null | undefined, number>();
  readonly #levels = new Map<string, string>();
  readonly db: Db;

  constructor(db: Db) {
    this.db = db;
  }

  on(day: string): Context {
    return { db: this.db, now: startOf(day) };
  }

  write<Result>(day: string, work: (context: Context) => Promise<Result>) {
    return inTransaction(this.db, (db) => work({ ...this.on(day), db }));
  }

  closeThrough(day: string) {
    return closeDueDays(this.on(addDays(day, 1)));
  }

  results() {
    return parsed(printResult(readResults(this.db)));
  }

  history() {
    return parsed(printScenario(this.on('2030-01-01')));
  }

  /** The checks of the close and the ledger that fail. */
  async failedChecks() {
    const failed: string[] = [];
    for (const [name, query] of Object.entries({ ...closeInvariants, ...ledgerInvariants })) {
      if ((await query.execute(this.db)).rows.length > 0) failed.push(name);
    }
    return failed;
  }

  async play({ plan, events }: Pick<Scenario, 'events'> & { plan?: PlanSettings }) {
    if (plan) await this.#take({ day: events[0]!.day, type: 'plan', plan });
    for (const event of events) await this.#take(event);
  }

  /** A package that is paid on one day and counts on another. */
  buy(
    day: string,
    orderNo: string,
    member: string,
    level: string,
    windowEndsOn: string,
    pv = 40_000n,
  ) {
    const volume = { orderNo, memberId: this.ids.get(member)!, level, pv, windowEndsOn };
    return this.write(day, (context) =>
      recordVolume(context, { ...volume, kind: 'package', centerId: null }),
    );
  }

  #take(event: ScenarioEvent) {
    if ('level' in event && event.level) this.#levels.set(event.member, event.level);
    const memberId = 'member' in event ? this.ids.get(event.member)! : 0;
    return this.write<unknown>(event.day, (context) => {
      switch (event.type) {
        case 'join':
          return this.#join(context.db, event);
        case 'move': {
          const place = { parentId: this.ids.get(event.parent)!, position: event.position };
          return recordEvent(context, { type: 'move', memberId, ...place });
        }
        case 'set':
          return recordEvent(context, {
            type: 'set',
            memberId,
            level: event.level,
            isActive: event.active,
          });
        case 'order':
          return recordVolume(context, {
            ...{ orderNo: event.order, memberId, kind: event.kind, pv: toHundredths(event.pv) },
            ...{ centerId: this.ids.get(event.center) ?? null, windowEndsOn: event.day },
            level: event.kind === 'package' ? this.#levels.get(event.member)! : null,
          });
        case 'refund':
          return refundVolume(context, event.order);
        case 'plan':
          return sql`
            insert into plan_versions (version, starts_on, plan, names, pv_ratio)
            select version + 1, ${event.day}, ${JSON.stringify(event.plan)}, names, pv_ratio
            from plan_versions order by version desc limit 1`.execute(context.db);
      }
    });
  }

  /**
   * A scenario need not keep the rules of registration. So `members` gets one long leg, which is
   * also proof that the close takes its trees from the history alone.
   */
  async #join(db: Db, { day, member, sponsor, parent, position, level, opening }: Join) {
    const above = [...this.ids.values()].at(-1) ?? null;
    const links = above && (await placementLinks(db, { parentId: above, position: 'left' }));
    const jump = links ? links.jumpId : sql`id`;
    const { rows } = await sql<{ id: number }>`
      with person as (
        insert into users (account, account_key, name, role, created_at)
        values (${member}, ${member}, ${member}, 'member', ${startOf(day)}) returning id, created_at
      ), member as (
        insert into members (
          id, level, original_level, generation, sponsor_jump_id, depth, jump_id, joined_at,
          sponsor_id, parent_id, edge_id, position
        )
        select id, ${level}, ${level}, ${this.ids.size}, ${jump}, ${this.ids.size}, ${jump}, created_at,
          ${above}, ${above}, ${links ? links.edgeId : null}, ${above && 'left'}
        from person
      )
      insert into member_events (day, type, member_id, sponsor_id, parent_id, position, level, opening)
      select ${day}, 'join', id, ${this.ids.get(sponsor) ?? null}, ${this.ids.get(parent) ?? null},
        ${position}, ${level}, ${opening ? JSON.stringify(opening) : null}
      from person
      returning member_id as id`.execute(db);
    this.ids.set(member, rows[0]!.id);
  }
}
