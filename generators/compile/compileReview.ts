import { pathsOf } from '../../src/contract/expression/pathsOf.ts';
import { FORMATS, type Display } from '../../src/contract/page/display.ts';
import type { Operation } from '../../src/contract/page/operation.ts';
import type { ContractOperation, ReviewLine } from '../contract/Contract.ts';
import { compileDisplay } from './compileDisplay.ts';
import { compileNames } from './compileGuard.ts';
import type { Cursor } from './Cursor.ts';
import { pathExpression } from './expression/compileExpression.ts';
import { termsShapes } from './operations.ts';
import { propertiesOf } from './shapes.ts';

/**
 * What is shown before an operation is sent: the lines of its `x-review`, then every other input
 * that is not a secret. It comes from the contract alone, so no page can leave anything out.
 */
export function compileReview(
  from: Cursor,
  source: ContractOperation,
  { secrets = [], terms }: Operation,
): Display[] | undefined {
  const { review, input } = source;
  if (review === undefined) return undefined;
  const cursor = from
    .inContract(source.id)
    .readingOnly({ form: input, ...termsShapes(from.compilation, source) });

  const lines = review.map((line, index) =>
    compileLine(cursor.inContract(line.value), line, index),
  );
  const shown = [...secrets, ...(terms?.inputs ?? []), ...lines.flatMap(inputsReadBy)];
  const others = [...propertiesOf(input).keys()]
    .filter((name) => !shown.includes(name))
    .map((name) => {
      const hide = `empty(${pathExpression('form', [name])})`;
      return compileDisplay(cursor, 'form', name, { hide });
    });
  return [...lines, ...others];
}

function compileLine(cursor: Cursor, line: ReviewLine, index: number): Display {
  const renamed = new Map(Object.entries(cursor.project.settings.formats ?? {}));
  const named = renamed.get(line.format ?? '') ?? line.format;
  compileNames(cursor, 'format', named, FORMATS);
  const format = FORMATS.find((known) => known === named);
  return compileDisplay(cursor, 'form', `line${index + 1}`, { ...line, format });
}

function inputsReadBy({ value }: Display): string[] {
  try {
    return pathsOf(value).flatMap(([root, name]) => (root === 'form' && name ? [name] : []));
  } catch {
    // The broken expression has been reported.
    return [];
  }
}
