import type { Field } from '../../contract/page/field.ts';
import { isDatePreset, presetRange } from '../../contract/text/datePresets.ts';
import { todayIn } from '../../contract/text/dates.ts';

/** The value that a widget's own settings start it with, if any: a date range's `preset`. */
export function startingValue(field: Field, timeZone: string | undefined): unknown {
  const preset = field.settings?.preset;
  if (field.widget !== 'dateRange' || !isDatePreset(preset)) return undefined;
  return presetRange(preset, todayIn(timeZone));
}
