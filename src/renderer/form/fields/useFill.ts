import { useLayoutEffect, useRef } from 'react';
import { stringifyJson } from '../../../contract/wire/losslessJson.ts';
import type { Input } from '../../data/encodeInput.ts';
import { useForm } from '../state/FormContext.ts';

/**
 * Puts a check's answer into other fields, once for each new `input`. What the form opened with is
 * left alone, and so is whatever she types there afterwards. `values` wait for the answer.
 */
export function useFill(
  input: Input | undefined,
  values: Record<string, unknown> | undefined,
): void {
  const { store } = useForm();
  const question = stringifyJson(input);
  const filledFor = useRef(question);
  useLayoutEffect(() => {
    if (filledFor.current === question) return;
    // Coming back to an earlier input is a new question too.
    filledFor.current = values ? question : 'unanswered';
    const { draft } = store.get();
    if (!values || draft.kind !== 'group') return;
    for (const [name, value] of Object.entries(values)) {
      const node = draft.children.get(name);
      if (node && value !== null) store.edit(node.id, { do: 'set', value });
    }
  });
}
