import { evaluate, type Scope } from '../../contract/expression/evaluate.ts';
import { isList } from '../../contract/json.ts';
import type { ChartShape } from '../../contract/page/block.ts';
import type { Display } from '../../contract/page/display.ts';
import { toNumeric } from '../display/writeValue.ts';

export interface Series {
  display: Display;
  name: string;
  /** Null is a gap: a missing figure is not a zero. */
  values: (number | null)[];
}

/** What a chart draws, with its words already in the viewer's language. */
export interface Plot {
  labels: string[];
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

  return {
    labels: column(shape.x).map(words.label),
    series: shape.series.map((display) => ({
      display,
      name: words.name(display),
      values: column(display)
        .map(toNumeric)
        .map((value) => (value === undefined ? null : Number(value))),
    })),
  };
}
