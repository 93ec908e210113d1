import { splitPath } from '../../../contract/json.ts';
import type { FormStep } from '../../../contract/page/block.ts';
import type { CallError } from '../../data/CallError.ts';
import type { Place, Places } from '../draft/placesOf.ts';
import { findField } from '../judge/findField.ts';
import type { Complaint, FormState, Snapshot } from '../state/FormState.ts';
import { stepOf } from './steps.ts';

/** The change that shows why the form cannot go on from its step, or undefined if it can. */
export function ownRefusal(
  steps: FormStep[],
  state: Snapshot,
  isLast: boolean,
): Partial<FormState> | undefined {
  const { places, issues, unplaced, obstacles, fault } = state.assessment;
  const faulty = places.filter(
    ({ node: { id }, path }) =>
      (issues.has(id) || state.failedChecks.has(id)) &&
      (isLast || stepOf(steps, path) <= state.step),
  );
  const isBarred = fault !== undefined || obstacles.length > 0;
  if (!isBarred && faulty.length === 0 && !(isLast && unplaced.length > 0)) return undefined;

  // While nothing that she could enter would help, there is no use in listing what is missing.
  if (isBarred) return { ...pointAt(steps, state, []), tried: 'step' };
  const revealed = new Set([...state.revealed, ...faulty.map(({ node }) => node.id)]);
  return { ...pointAt(steps, state, faulty), revealed, tried: isLast ? 'form' : 'step' };
}

/** The change that shows the server's refusal: beside its fields, or else as a remark. */
export function serverRefusal(
  steps: FormStep[],
  state: Snapshot,
  sent: Places,
  error: CallError,
): Partial<FormState> {
  const refusals = new Map<string, string>();
  const remarks: Complaint[] = [];
  const faulty: Place[] = [];
  for (const [name, text] of Object.entries(error.fields)) {
    const path = sent.find((place) => place.path.join('.') === name)?.path ?? splitPath(name);
    const place = findField(sent[0], path);
    if (place && state.fields.has(place.node.id)) {
      refusals.set(place.node.id, text);
      faulty.push(place);
    } else remarks.push({ path, text });
  }
  if (faulty.length + remarks.length === 0) remarks.push({ path: [], text: error.message });
  return { ...pointAt(steps, state, faulty), refusals, remarks };
}

/** The change that says something about the form as a whole. */
export function plainRefusal(state: Snapshot, text: string): Partial<FormState> {
  return { remarks: [{ path: [], text }], refusalCount: state.refusalCount + 1 };
}

function pointAt(steps: FormStep[], state: Snapshot, faulty: Place[]): Partial<FormState> {
  const first = Math.min(...faulty.map(({ path }) => stepOf(steps, path)));
  return { step: faulty.length > 0 ? first : state.step, refusalCount: state.refusalCount + 1 };
}
