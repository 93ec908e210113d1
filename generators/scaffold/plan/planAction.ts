import type { Schema } from '../../../src/contract/schema.ts';
import { propertiesOf } from '../../compile/shapes.ts';
import type { ActionSource } from '../../language/action.ts';
import type { FormSource } from '../../language/block.ts';
import type { Endpoint } from '../infer/classify.ts';
import { askedInputs, calling, callOf, missingInputs } from './inputs.ts';
import { labelOf } from './labels.ts';
import { editedPart, planForm, planQuestion, planResult, type Use } from './planForm.ts';
import type { Planner } from './Planner.ts';

const inDialog = (form: FormSource): Pick<ActionSource, 'dialog'> => ({
  dialog: { body: [{ form }] },
});

/** A button for any operation: it asks for what it needs, and shows an answer worth showing. */
export function planAction(planner: Planner, endpoint: Endpoint, use: Use): ActionSource {
  const { operation, kind } = endpoint;
  const { known, given = {} } = use;
  const label = planner.text('actions', labelOf(endpoint));
  const isDelete =
    operation.method === 'DELETE' || /^(delete|remove|del)$/.test(endpoint.lastWords[0] ?? '');
  const button: ActionSource = { label, ...(isDelete && { look: 'danger' }) };

  // A read or a deletion goes ahead without its optional inputs. Any other write offers them.
  const wanted =
    kind === 'write' && !isDelete ? [...askedInputs(endpoint).keys()] : missingInputs(endpoint);
  const asks =
    operation.input.oneOf !== undefined || wanted.some((name) => !Object.hasOwn(given, name));
  if (kind !== 'write' && asks)
    return { ...button, ...inDialog(planQuestion(planner, endpoint, use)) };
  if (operation.answer === 'file' && !asks) {
    return { ...button, icon: 'download', download: callOf(endpoint, known, given) };
  }

  const then = operation.answer === 'file' ? undefined : planResult(planner, endpoint);
  if (asks) return { ...button, ...inDialog({ ...planForm(planner, endpoint, use), then }) };
  const question = isDelete ? 'ui.confirmDelete' : 'ui.confirmAction';
  return {
    ...button,
    ...(kind === 'write' && { confirm: question }),
    ...calling(endpoint, known, given),
    then,
  };
}

export function planCreate(planner: Planner, endpoint: Endpoint, use: Use): ActionSource {
  return {
    label: 'ui.add',
    icon: 'plus',
    look: 'primary',
    ...inDialog(planForm(planner, endpoint, use)),
  };
}

export function planDelete(planner: Planner, endpoint: Endpoint, use: Use): ActionSource {
  return { ...planAction(planner, endpoint, use), label: 'ui.delete', then: undefined };
}

/** An edit of a record that is already in scope as `root`. */
export function planEdit(
  planner: Planner,
  endpoint: Endpoint,
  use: Use,
  root: string,
  shape: Schema,
): ActionSource {
  const { values, record } = editedPart(endpoint, shape, root);
  return { label: 'ui.edit', ...inDialog({ values, ...planForm(planner, endpoint, use, record) }) };
}

/** An edit that first loads its record, as a row seldom has all of it. */
export function planLoadedEdit(
  planner: Planner,
  endpoint: Endpoint,
  use: Use,
  read: Endpoint,
  readUse: Use,
): ActionSource {
  const { values, record } = editedPart(endpoint, read.answer, 'result');
  const form = planForm(planner, endpoint, use, record);
  const load = calling(read, readUse.known, readUse.given);
  if (values === 'result') return { label: 'ui.edit', ...inDialog({ load, ...form }) };
  return { label: 'ui.edit', ...load, ...inDialog({ values, ...form }) };
}

/** Whether a write takes a record's fields, rather than a list, a file or nothing. */
export function isEdit(endpoint: Endpoint): boolean {
  const { id, method, path, input, bodyInput, body } = endpoint.operation;
  // Some APIs change a record by a POST to it, and only the operation's ID says so.
  const [verb = ''] = path.endsWith('}') && /^update/i.test(id) ? ['update'] : endpoint.lastWords;
  const isNamedSo = /^(update|edit|modify)$/.test(verb);
  const takesFields = body !== undefined && bodyInput === undefined && propertiesOf(input).size > 0;
  return (
    endpoint.kind === 'write' &&
    takesFields &&
    (method === 'PUT' || method === 'PATCH' || isNamedSo)
  );
}
