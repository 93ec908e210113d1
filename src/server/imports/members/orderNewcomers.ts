import type { Newcomer, Report } from './Newcomer.ts';
import { placeKey, type Existing } from './readExisting.ts';

const ABOVE = ['parentNo', 'sponsorNo'] as const;
const NAMED_OF_CYCLE = 10;

/**
 * Puts the rows into an order in which each comes after her sponsor and her placement. It reports
 * whatever keeps them from forming two trees with one top.
 */
export function orderNewcomers(
  newcomers: readonly Newcomer[],
  existing: Existing,
  report: Report,
): Newcomer[] {
  const byNumber = new Map(newcomers.toReversed().map((newcomer) => [newcomer.memberNo, newcomer]));
  reportPlaces(newcomers, existing, report);

  const waiting = new Map<Newcomer, number>();
  const below = new Map<Newcomer, Newcomer[]>();
  for (const newcomer of newcomers) {
    for (const column of ABOVE) {
      const number = newcomer[column];
      const above = number === undefined ? undefined : byNumber.get(number);
      if (above) {
        waiting.set(newcomer, (waiting.get(newcomer) ?? 0) + 1);
        if (!below.get(above)?.push(newcomer)) below.set(above, [newcomer]);
      } else if (number !== undefined && !existing.idOf.has(number)) {
        report({ row: newcomer.row, column, message: 'imports.problem.unknownMember' });
      }
    }
  }

  const ordered = newcomers.filter((newcomer) => !waiting.has(newcomer));
  // The list grows as it is walked.
  for (const newcomer of ordered) {
    for (const next of below.get(newcomer) ?? []) {
      const left = (waiting.get(next) ?? 0) - 1;
      if (left > 0) waiting.set(next, left);
      else if (waiting.delete(next)) ordered.push(next);
    }
  }
  reportCycles(new Set(waiting.keys()), byNumber, report);
  return ordered;
}

function reportPlaces(newcomers: readonly Newcomer[], existing: Existing, report: Report): void {
  const holders = new Map<string, Newcomer>();
  let top: Newcomer | undefined;
  for (const newcomer of newcomers) {
    const { row, parentNo, position } = newcomer;
    if (newcomer.isTop) {
      if (existing.hasMembers)
        report({ row, column: 'sponsorNo', message: 'errors.firstMemberExists' });
      else if (top)
        report({
          row,
          column: 'sponsorNo',
          message: 'imports.problem.secondTop',
          values: { row: top.row },
        });
      top ??= newcomer;
    }
    if (!parentNo || !position) continue;

    const place = placeKey(parentNo, position);
    const [holder, memberNo] = [holders.get(place), existing.holders.get(place)];
    const column = 'position';
    if (memberNo)
      report({ row, column, message: 'imports.problem.placeHeld', values: { parentNo, memberNo } });
    else if (!holder) holders.set(place, newcomer);
    else
      report({
        row,
        column,
        message: 'imports.problem.placeTaken',
        values: { parentNo, memberNo: holder.memberNo, row: holder.row },
      });
  }
}

/** Each row that is left waits for another that is left, so climbing from one ends in a cycle. */
function reportCycles(
  left: ReadonlySet<Newcomer>,
  byNumber: ReadonlyMap<string, Newcomer>,
  report: Report,
): void {
  const seen = new Set<Newcomer>();
  for (const start of left) {
    const path: { newcomer: Newcomer; column: (typeof ABOVE)[number] }[] = [];
    let at: Newcomer | undefined = start;
    while (at && !seen.has(at)) {
      const newcomer: Newcomer = at;
      const aboveBy = (column: (typeof ABOVE)[number]): Newcomer | undefined =>
        byNumber.get(newcomer[column] ?? '?');
      const column = left.has(aboveBy('parentNo') as Newcomer) ? 'parentNo' : 'sponsorNo';
      seen.add(newcomer);
      path.push({ newcomer, column });
      at = aboveBy(column);
    }

    // A climb that meets an earlier one only hangs below a cycle that is reported already.
    const from = path.findIndex(({ newcomer }) => newcomer === at);
    const first = path[from];
    if (!first) continue;
    const numbers = path.slice(from).map(({ newcomer }) => newcomer.memberNo);
    const named =
      numbers.length > NAMED_OF_CYCLE ? [...numbers.slice(0, NAMED_OF_CYCLE), '…'] : numbers;
    const members = [...named, first.newcomer.memberNo].join(' → ');
    report({
      row: first.newcomer.row,
      column: first.column,
      message: 'imports.problem.cycle',
      values: { members },
    });
  }
}
