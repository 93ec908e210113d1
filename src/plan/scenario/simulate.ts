import { readOwn } from '../../contract/json.ts';
import { dayAfter, type Day } from '../calendar.ts';
import { Company } from './Company.ts';
import { Fields } from './Fields.ts';
import { resultOf, type DayResult } from './resultOf.ts';
import { ScenarioError } from './ScenarioError.ts';

const LONGEST_QUOTE = 200;

/** Runs a scenario through the plan, and gives the result of each day that has an award. */
export function* simulate(scenario: unknown): Generator<DayResult> {
  const fields = new Fields(scenario, 'a scenario');
  const [plan, events, through] = [
    fields.plan('plan'),
    fields.list('events'),
    fields.day('through'),
  ];
  const refunds = events.filter((event) => readOwn(event, 'type') === 'refund');
  const company = new Company(plan, new Set(refunds.map((event) => readOwn(event, 'order'))));

  function* close(day: Day): Generator<DayResult> {
    const { fund, lines, payouts } = company.close(day);
    const result = resultOf({ day, fund: fund.balance, lines, payouts }, (member) =>
      company.roster.nameOf(member),
    );
    if (result) yield result;
  }

  let open: Day | undefined;
  for (const [index, value] of events.entries()) {
    try {
      const event = new Fields(value, 'an event');
      // Most events are of the same day as the one before.
      const day = open !== undefined && readOwn(value, 'day') === open ? open : event.day('day');
      open ??= day;
      if (day < open) throw new ScenarioError(`${day} is out of order: it follows ${open}`);
      if (day > through) throw new ScenarioError(`${day} is after "through", ${through}`);
      for (; open !== day; open = dayAfter(open)) yield* close(open);
      company.take(day, event);
    } catch (error) {
      if (!(error instanceof ScenarioError)) throw error;
      throw new ScenarioError(
        `event ${index + 1} (events[${index}]): ${error.message}\n${quote(value)}`,
      );
    }
  }
  if (open === undefined) return;
  for (; open !== through; open = dayAfter(open)) yield* close(open);
  yield* close(through);
}

function quote(event: unknown): string {
  const text = JSON.stringify(event);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
