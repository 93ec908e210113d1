import type { Context } from '../Context.ts';
import { indexTeams } from '../team/indexTeams.ts';
import type { Day } from '../time/days.ts';
import { closeNextDay, type Closed } from './closeNextDay.ts';
import type { OnStep } from './CloseStep.ts';

export interface CloseOptions {
  onStep?: OnStep;
  /** Once aborted, no further day is begun. */
  stopping?: AbortSignal;
}

/** Closes every finished day in order, each in its own transaction, and gives those that it closed. */
export async function closeDueDays(
  context: Context,
  { onStep, stopping }: CloseOptions = {},
): Promise<Day[]> {
  const days: Day[] = [];
  let last: Closed | undefined;
  while (!stopping?.aborted) {
    const closed = await closeNextDay(context, onStep);
    if (!closed) break;
    days.push(closed.day);
    last = closed;
  }
  if (last) {
    const { day, members } = last;
    const links = (above: Int32Array): Int32Array =>
      above.map((id, at) => (members.has(at) ? id : -1));
    const { parent, sponsor } = members.columns;
    await indexTeams(context.db, { day, parents: links(parent), sponsors: links(sponsor) });
  }
  return days;
}
