import { useState } from 'react';
import type { Scope } from '../../../contract/expression/evaluate.ts';
import type { Call } from '../../../contract/page/basics.ts';
import { useSteps } from '../../action/useSteps.ts';
import { READS } from '../../data/readQuery.ts';
import { useStore } from '../../runtime/createStore.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { createEdits, type Edits } from './createEdits.ts';

export interface ListEdits extends Pick<Edits, 'finished'> {
  isBusy: boolean;
  /** The value at a place: what she has just set there, or else what is stored. */
  valueAt: (place: string, stored: unknown) => unknown;
  /** The call reads `value`, and all in `more`. */
  save: (places: string[], value: unknown, call: Call, more: Scope) => void;
}

/** The changes that she makes in a list's rows, which show before the server has them. */
export function useEdits(): ListEdits {
  const { queries } = useRuntime();
  const run = useSteps();
  const [edits] = useState(() =>
    // A write has started these reads already, and a refusal has not.
    createEdits(() =>
      queries.refetchQueries({ queryKey: [READS], type: 'active' }, { cancelRefetch: false }),
    ),
  );
  const pending = useStore(edits.pending);
  return {
    isBusy: pending.size > 0,
    finished: edits.finished,
    valueAt: (place, stored) => (pending.has(place) ? pending.get(place) : stored),
    save: (places, value, call, more) =>
      edits.change(places, value, () => run([{ do: 'call', call }], { ...more, value })),
  };
}
