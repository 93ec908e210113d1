import type { Schema } from '../../../src/contract/schema.ts';
import { pathExpression } from '../../compile/expression/compileExpression.ts';
import { propertiesOf } from '../../compile/shapes.ts';
import type { StepSource } from '../../language/action.ts';
import type { FormSource } from '../../language/block.ts';
import type { Endpoint } from '../infer/classify.ts';
import { askedInputs, calling, type Known } from './inputs.ts';
import { planDetail, unwrap } from './planDisplays.ts';
import { planFields } from './planFields.ts';
import type { Planner } from './Planner.ts';

/** Where an operation is used. */
export interface Use {
  known: Known;
  /** Further inputs, each with its expression. */
  given?: Record<string, string>;
}

/** A dialog with the answer, for a call that is made for what it says. */
export function planResult(
  planner: Planner,
  { kind, answer, operation }: Endpoint,
): StepSource | undefined {
  const isDescribed = answer.type !== undefined || answer.oneOf !== undefined;
  if (kind === 'write' && (!isDescribed || operation.method !== 'POST')) return undefined;
  const { record, items } = planDetail(planner, answer, 'result');
  const detail = kind === 'write' && answer.type === 'object' ? { record } : { record, items };
  return { dialog: { title: planner.text('titles', 'Result'), body: [{ detail }] } };
}

/** A form that asks for an operation's inputs. `record` is the shape of what it edits. */
export function planForm(
  planner: Planner,
  endpoint: Endpoint,
  use: Use,
  record?: Schema,
): FormSource {
  const call = calling(endpoint, use.known, use.given);
  const fields = planFields(planner, endpoint, Object.keys(call.with ?? {}), record);
  const form = { ...call, ...(fields && { fields }) };
  return endpoint.operation.answer === 'file'
    ? { ...form, submit: planner.text('actions', 'Download') }
    : form;
}

/** A form that is filled in for its answer, rather than to change anything. */
export function planQuestion(planner: Planner, endpoint: Endpoint, use: Use): FormSource {
  const form = planForm(planner, endpoint, use);
  if (endpoint.operation.answer === 'file') return { ...form, guard: false };
  return { ...form, submit: 'ui.view', guard: false, then: planResult(planner, endpoint) };
}

/** The part of an answer that an edit starts from: all of it, if the body is wrapped alike. */
export function editedPart(
  edit: Endpoint,
  answer: Schema,
  root: string,
): { values: string; record: Schema } {
  const { path, record } = unwrap(answer);
  const isWrappedAlike = [...propertiesOf(answer).keys()].some(
    (name) => name === path[0] && askedInputs(edit).has(name),
  );
  return isWrappedAlike
    ? { values: root, record: answer }
    : { values: pathExpression(root, path), record };
}
