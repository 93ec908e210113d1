import { isList } from '../../src/contract/json.ts';
import type { Step } from '../../src/contract/page/action.ts';
import type { TextKey } from '../../src/contract/page/basics.ts';
import type { StepSource, StepsSource } from '../language/action.ts';
import { checkWith, compileCall } from './compileCall.ts';
import { compileGo } from './compileGo.ts';
import { impliedByAll } from './compileGuard.ts';
import { compileOverlay } from './compileOverlay.ts';
import { compileText } from './compileText.ts';
import type { Cursor } from './Cursor.ts';
import { compileExpression, expressionsOf } from './expression/compileExpression.ts';

export interface CompiledSteps {
  steps: Step[];
  /** The permission that the first guarded step needs. */
  needs?: string[];
  writes: boolean;
  /** Where later steps stand: after a call, they read `result`. */
  after: Cursor;
}

interface Options {
  /** The title of a dialog that has none of its own. */
  title: TextKey;
  isDangerous?: boolean;
}

export function compileSteps(cursor: Cursor, source: StepsSource, options: Options): CompiledSteps {
  const all: CompiledSteps = { steps: [], writes: false, after: cursor };
  [source].flat().forEach((step, index) => {
    const place = isList(source) ? cursor.at(index) : cursor;
    const next = compileStep(place.reading(all.after.shapes), step, options);
    all.steps.push(...next.steps);
    all.needs ??= next.needs;
    all.writes ||= next.writes;
    all.after = next.after;
  });
  return all;
}

function compileStep(start: Cursor, source: StepSource, options: Options): CompiledSteps {
  const steps: Step[] = [];
  let cursor = start;
  let needs: string[] | undefined;
  let writes = false;

  if (source.confirm !== undefined) {
    const text = compileText(cursor.at('confirm'), source.confirm);
    steps.push({ do: 'confirm', text, tone: options.isDangerous ? 'danger' : undefined });
  }
  if (source.call !== undefined) {
    const compiled = compileCall(cursor, { call: source.call, with: source.with });
    steps.push({ do: 'call', call: compiled.call });
    [needs, writes] = [compiled.needs, compiled.operation?.effect === 'write'];
    cursor = cursor.reading({ result: compiled.answer });
  }
  checkWith(cursor, source);
  if (source.download !== undefined) {
    const compiled = compileCall(cursor.at('download'), source.download);
    steps.push({ do: 'download', call: compiled.call });
    needs ??= compiled.needs;
  }
  for (const kind of ['dialog', 'drawer'] as const) {
    const overlay = source[kind] && compileOverlay(cursor.at(kind), source[kind], options.title);
    if (overlay) steps.push({ do: kind, ...overlay });
    needs ??= overlay && impliedByAll(overlay.body);
  }
  return { steps: [...steps, ...plainSteps(cursor, source)], needs, writes, after: cursor };
}

/** The steps that neither call nor open anything. */
function plainSteps(cursor: Cursor, source: StepSource): Step[] {
  const { copy, notify, signIn, go, follow } = source;
  const steps: Step[] = [];
  if (copy !== undefined)
    steps.push({ do: 'copy', value: compileExpression(cursor.at('copy'), copy) });
  if (source.print) steps.push({ do: 'print' });
  if (notify !== undefined)
    steps.push({ do: 'notify', text: compileText(cursor.at('notify'), notify) });
  if (source.refresh) steps.push({ do: 'refresh' });
  if (signIn) {
    const key = compileExpression(cursor.at('signIn', 'key'), signIn.key);
    steps.push({
      do: 'signIn',
      key,
      ...expressionsOf(cursor.at('signIn'), signIn, 'id', 'remember'),
    });
  }
  if (source.signOut) steps.push({ do: 'signOut' });
  if (source.close) steps.push({ do: 'close' });
  if (go !== undefined) steps.push(compileGo(cursor.at('go'), go));
  if (follow !== undefined)
    steps.push({ do: 'follow', route: compileExpression(cursor.at('follow'), follow) });
  if (source.back) steps.push({ do: 'back' });
  return steps;
}

const SPEAKING: Step['do'][] = [
  'notify',
  'dialog',
  'drawer',
  'download',
  'signIn',
  'signOut',
  'go',
  'follow',
];

/** After a write, a person must hear that it worked. If no step tells her, this adds one. */
export function withOutcome(steps: Step[]): Step[] {
  if (steps.some((step) => SPEAKING.includes(step.do))) return steps;
  return [...steps, { do: 'notify', text: { key: 'ui.done' } }];
}
