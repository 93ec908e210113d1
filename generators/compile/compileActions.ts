import type { Action } from '../../src/contract/page/action.ts';
import type { ActionSource } from '../language/action.ts';
import { compileGuard } from './compileGuard.ts';
import { compileSteps, withOutcome } from './compileSteps.ts';
import { compileKey } from './compileText.ts';
import type { Cursor } from './Cursor.ts';
import { expressionsOf } from './expression/compileExpression.ts';
import { itemOf } from './shapes.ts';

export function compileActions(cursor: Cursor, sources: ActionSource[] = []): Action[] {
  return sources.map((source, index) => compileAction(cursor.at(index), source));
}

function compileAction(cursor: Cursor, source: ActionSource): Action {
  const { label, icon, look, needs } = source;
  const { selection } = cursor.shapes;
  if (needs === 'valid') {
    if (!cursor.shapes.form)
      cursor.at('needs').report('"needs: valid" is for the buttons of a form.');
  } else if (needs && !selection)
    cursor.at('needs').report('"needs" is for the toolbar of a list.');

  const options = { title: label, isDangerous: look === 'danger' };
  const start = needs === 'one' ? cursor.reading({ row: itemOf(selection ?? {}) }) : cursor;
  const own = compileSteps(start, source, options);
  const then = compileSteps(own.after.at('then'), source.then ?? [], options);
  const steps = [...own.steps, ...then.steps];
  if (steps.length === 0)
    cursor.report('This button does nothing. Give it a "call", "go" or "dialog".');

  return {
    ...compileGuard(cursor, source, own.needs),
    ...expressionsOf(cursor, source, 'disabled'),
    ...{ label: compileKey(cursor.at('label'), label), icon, look, needs },
    unselected: source.unselected && compileKey(cursor.at('unselected'), source.unselected),
    steps: own.writes || then.writes ? withOutcome(steps) : steps,
  };
}
