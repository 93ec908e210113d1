export const DATE_PRESETS = [
  ...['today', 'yesterday', 'thisWeek', 'lastWeek', 'thisMonth', 'lastMonth'],
  ...['firstHalf', 'secondHalf', 'thisYear', 'lastYear'],
] as const;

export type DatePreset = (typeof DATE_PRESETS)[number];

/** The first and the last day, both included, as `YYYY-MM-DD`. */
export type DayRange = [from: string, to: string];

export function isDatePreset(name: unknown): name is DatePreset {
  return DATE_PRESETS.some((preset) => preset === name);
}

/** The whole period that a preset names, its days to come included. Weeks start on Monday. */
export function presetRange(name: DatePreset, today: string): DayRange {
  // Reckoned in UTC, where every day has the same length.
  const date = new Date(`${today}T00:00:00Z`);
  const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate()];
  const monday = day - ((date.getUTCDay() + 6) % 7);

  const at = (inMonth: number, onDay: number): string =>
    new Date(Date.UTC(year, inMonth, onDay)).toISOString().slice(0, 10);
  const days = (first: number, count: number): DayRange => [
    at(month, first),
    at(month, first + count - 1),
  ];
  const months = (first: number, count: number): DayRange => [at(first, 1), at(first + count, 0)];

  switch (name) {
    case 'today':
      return days(day, 1);
    case 'yesterday':
      return days(day - 1, 1);
    case 'thisWeek':
      return days(monday, 7);
    case 'lastWeek':
      return days(monday - 7, 7);
    case 'thisMonth':
      return months(month, 1);
    case 'lastMonth':
      return months(month - 1, 1);
    case 'firstHalf':
      return months(0, 6);
    case 'secondHalf':
      return months(6, 6);
    case 'thisYear':
      return months(0, 12);
    case 'lastYear':
      return months(-12, 12);
  }
}
