import { evaluate, type Scope } from '../../contract/expression/evaluate.ts';
import { isList } from '../../contract/json.ts';
import type { ChartShape } from '../../contract/page/block.ts';
import type { Display } from '../../contract/page/display.ts';
import { plainText, toNumeric } from '../display/writeValue.ts';

export interface Series {
  display: Display;
  name: string;
  /** Null is a gap: a missing figure is not a zero. */
  values: (number | null)[];
}

/** What a chart draws, with its words already in the viewer's language. */
export interface Plot {
  labels: string[];
  /** Dates and numbers follow from their neighbours, so some labels may be left out. Names do not. */
  isSequence: boolean;
  series: Series[];
}

interface Words {
  label: (x: unknown) => string;
  name: (series: Display) => string;
}

/** Works a shape out over the `data` in scope. */
export function plotOf(shape: ChartShape, scope: Scope, words: Words): Plot {
  const rows = evaluate(shape.rows, scope, 'rows');
  const scopes = (isList(rows) ? rows : []).map((row) => ({ ...scope, row }));
  const column = ({ value, name }: Display): unknown[] =>
    scopes.map((one) => evaluate(value, one, name));

  const along = column(shape.x);
  return {
    labels: along.map(words.label),
    isSequence:
      !shape.x.dictionary && !shape.x.options && along.every((x) => /^\d/.test(plainText(x))),
    series: shape.series.map((display) => ({
      display,
      name: words.name(display),
      values: column(display)
        .map(toNumeric)
        .map((value) => (value === undefined ? null : Number(value))),
    })),
  };
}
