import { readPath } from '../../../contract/json.ts';
import { isToggle, type Draft } from '../draft/Draft.ts';
import { needsValue } from '../draft/emptyValue.ts';
import { isSame } from '../draft/isSame.ts';
import type { Place } from '../draft/placesOf.ts';
import type { Assessment } from '../judge/assess.ts';
import { followedPaths } from './followedPaths.ts';
import type { Complaint, FieldState, FormState, Snapshot } from './FormState.ts';

/** The state of each drawn field. One that has not changed since `before` is the same object. */
export function fieldStates(
  state: FormState,
  assessment: Assessment,
  before: Snapshot | undefined,
): Map<string, FieldState> {
  const fields = new Map<string, FieldState>();
  for (const place of assessment.places) {
    const { node } = place;
    const { id, field } = node;
    if (assessment.hidden.has(id) || field.widget === 'hidden') continue;

    const value = shownValue(node, assessment);
    const live = { form: assessment.form, parent: assessment.parentOf(place), value };
    const old = before?.scope === state.scope ? before.fields.get(id) : undefined;
    const isCurrent =
      old &&
      followedPaths(field).every((path) => isSame(readPath(old.scope, path), readPath(live, path)));

    const next: FieldState = {
      node,
      name: place.path.join('.'),
      value,
      isRequired: isRequired(place, assessment),
      isDisabled: assessment.disabled.has(id) || field.computed !== undefined,
      hasIssue: assessment.issues.has(id),
      error: errorOf(place, state, assessment),
      scope: isCurrent ? old.scope : { ...state.scope, ...live },
    };
    fields.set(id, old && looksTheSame(old, next) ? old : next);
  }
  return fields;
}

function shownValue(node: Draft, { computed }: Assessment): unknown {
  if (node.kind !== 'leaf') return undefined;
  if (node.field.computed !== undefined) return computed.get(node.id);
  // A switch that the record left out stands where the server will take it to be.
  return isToggle(node.field) ? (node.value ?? node.schema.default) : node.value;
}

function isRequired({ node, holder }: Place, { dormant, demanded }: Assessment): boolean {
  if (dormant.has(node.id) || node.field.computed !== undefined) return false;
  const parts = (node.field.parts ?? []).flatMap((name) => holder?.children.get(name) ?? []);
  return [node, ...parts].some(
    (one) => demanded.has(one.id) || (needsValue(one) && !isToggle(one.field)),
  );
}

function errorOf(
  { node, path }: Place,
  state: FormState,
  found: Assessment,
): Complaint | undefined {
  const issue = state.revealed.has(node.id) ? found.issues.get(node.id) : undefined;
  const text = state.refusals.get(node.id) ?? state.failedChecks.get(node.id);
  return issue ?? (text === undefined ? undefined : { path, text });
}

function looksTheSame(old: FieldState, next: FieldState): boolean {
  return (
    old.node === next.node &&
    old.scope === next.scope &&
    old.name === next.name &&
    old.isRequired === next.isRequired &&
    old.isDisabled === next.isDisabled &&
    old.hasIssue === next.hasIssue &&
    isSame(old.value, next.value) &&
    isSame(old.error, next.error)
  );
}
