import { DATE_PRESETS, presetRange } from '../../contract/text/datePresets.ts';
import { lastClosedDay } from '../close/lastClosedDay.ts';
import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { dayOf } from '../time/days.ts';
import { openReport } from './openReport.ts';
import { MOST_DAYS } from './openView.ts';

/** What a report's own `init.do` answers. */
export async function startReport(call: Call, reportName: string): Promise<Model<'ReportStart'>> {
  return {
    report: { ...openReport(call, reportName) },
    closedDay: await lastClosedDay(call.db),
    mostDays: MOST_DAYS,
    presets: DATE_PRESETS.map((name) => {
      const [from, to] = presetRange(name, dayOf(call.now));
      return { name, label: call.translate(`widgets.preset.${name}`), from, to };
    }),
  };
}
