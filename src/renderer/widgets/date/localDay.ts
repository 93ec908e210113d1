// PrimeReact's calendar works with dates in the browser's zone. These two cross that border.

/** At noon, which every day has in every zone. Midnight may be skipped. */
export function toLocalDate(day: string): Date {
  return new Date(`${day}T12:00:00`);
}

export function toDay(date: Date): string {
  const pad = (part: number, length: number): string => String(part).padStart(length, '0');
  return `${pad(date.getFullYear(), 4)}-${pad(date.getMonth() + 1, 2)}-${pad(date.getDate(), 2)}`;
}
