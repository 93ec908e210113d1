import type { FormStep } from '../../../contract/page/block.ts';
import type { Path } from '../../../contract/json.ts';
import type { Snapshot } from '../state/FormState.ts';

/** The IDs of the named root fields, in that order. A root that is a choice is its only field. */
export function idsOf({ draft }: Snapshot, names: string[]): string[] {
  if (draft.kind !== 'group') return [draft.id];
  return names.flatMap((name) => draft.children.get(name)?.id ?? []);
}

export function drawsAny(state: Snapshot, names: string[]): boolean {
  return idsOf(state, names).some((id) => state.fields.has(id));
}

/** The positions of the steps that have anything to ask just now. */
export function openSteps(steps: FormStep[], state: Snapshot): number[] {
  return steps.flatMap(({ sections }, index) =>
    index === state.step || sections.some(({ fields }) => drawsAny(state, fields)) ? index : [],
  );
}

/** The position of the step that asks for the value at a path. */
export function stepOf(steps: FormStep[], [name]: Path): number {
  const index = steps.findIndex(({ sections }) =>
    sections.some(({ fields }) => fields.includes(String(name))),
  );
  return Math.max(index, 0);
}
