import { distance } from 'fastest-levenshtein';

const FEW = 8;

/** The known name that `name` is most likely a slip for, if any is close. */
export function closest(name: string, known: Iterable<string>): string | undefined {
  const wanted = name.toLowerCase();
  let best: string | undefined;
  let least = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of known) {
    const gap = distance(wanted, candidate.toLowerCase());
    if (gap < least && gap < Math.max(wanted.length, candidate.length)) {
      [best, least] = [candidate, gap];
    }
  }
  return best;
}

/** `Unknown column "pionts". Did you mean "points"?`, or else the choices if they are few. */
export function unknownName(
  kind: string,
  name: string,
  known: Iterable<string>,
  where = '',
): string {
  const names = [...known];
  const head = `Unknown ${kind} "${name}"${where && ` ${where}`}.`;
  const guess = closest(name, names);
  if (guess !== undefined) return `${head} Did you mean "${guess}"?`;
  if (names.length === 0 || names.length > FEW) return head;
  return `${head} Did you mean one of: ${names.join(', ')}?`;
}
