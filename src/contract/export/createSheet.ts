import { evaluate, holds } from '../expression/evaluate.ts';
import { pathsOf } from '../expression/pathsOf.ts';
import { isAbsent } from '../json.ts';
import type { Expression, Option, TextKey } from '../page/basics.ts';
import type { Column } from '../page/display.ts';
import { translateOptions } from '../page/translateOptions.ts';
import { EMPTY, textCell, type Cell } from './Cell.ts';
import { toCell, type CellStyle } from './toCell.ts';

export interface Wording {
  translate: (key: TextKey) => string;
  /** A dictionary's options, already in the viewer's language. */
  dictionary: (name: string) => readonly Option[] | undefined;
  timeZone?: string | undefined;
}

/** Turns a list's data into lines of cells. */
export interface Sheet {
  header: Cell[];
  row: (row: unknown) => Cell[];
  /** Undefined where there is no summary, or no column shows it. */
  summary: (summary: unknown) => Cell[] | undefined;
}

/** Whether a column has a place in a file: its value comes from the row alone, and is no picture. */
export function isExportable({ exportable, format }: Column): boolean {
  return exportable && format !== 'image';
}

/** The sheet of those of `columns` that are exportable, in their order. */
export function createSheet(columns: readonly Column[], wording: Wording): Sheet {
  const { translate, timeZone } = wording;
  const parts = columns.filter(isExportable).map((column) => {
    const { format, label, value } = column;
    const style: CellStyle = { format, labels: labelsOf(column, wording), translate, timeZone };
    const [hide, summary] = [ifOver('row', column.hide), ifOver('summary', column.summary)];
    return { label, value, hide, summary, style };
  });

  return {
    header: parts.map(({ label }) => textCell(translate(label))),
    row: (row) =>
      parts.map(({ value, hide, style }) =>
        holds(hide, { row }) ? EMPTY : toCell(evaluate(value, { row }), style),
      ),
    summary(summary) {
      if (isAbsent(summary) || parts.every((part) => part.summary === undefined)) return undefined;
      return parts.map((part, index) => {
        if (part.summary) return toCell(evaluate(part.summary, { summary }), part.style);
        return index === 0 ? textCell(translate('sheet.total')) : EMPTY;
      });
    },
  };
}

/** The expression, if it reads nothing but `name`. A file knows nothing else of the page. */
function ifOver(name: string, expression: Expression | undefined): Expression | undefined {
  return expression !== undefined && pathsOf(expression).every(([root]) => root === name)
    ? expression
    : undefined;
}

function labelsOf({ dictionary, options }: Column, wording: Wording): Map<string, string> {
  const pairsOf = ({ value, label, children = [] }: Option): [string, string][] => [
    ...children.flatMap(pairsOf),
    [String(value), label],
  ];
  const all =
    dictionary === undefined
      ? translateOptions(options ?? [], wording.translate)
      : wording.dictionary(dictionary);
  return new Map(all?.flatMap(pairsOf));
}
