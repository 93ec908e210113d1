import { useLayoutEffect, useRef } from 'react';
import { stringifyJson } from '../../../contract/wire/losslessJson.ts';
import type { Input } from '../../data/encodeInput.ts';
import type { Draft } from '../draft/Draft.ts';
import { isSame } from '../draft/isSame.ts';
import { useForm } from '../state/FormContext.ts';

/** The nodes whose value came from a check, not from her. */
const filled = new WeakSet<Draft>();

/**
 * Puts a check's answer into other fields, once for each new `input`. What the form opened with is
 * left alone, and so is whatever she enters there later, even before the answer comes.
 */
export function useFill(
  input: Input | undefined,
  values: Record<string, unknown> | undefined,
): void {
  const { store } = useForm();
  const question = stringifyJson(input);
  const asked = useRef<{ question: string; over?: Draft }>({ question });
  useLayoutEffect(() => {
    const { draft } = store.get();
    if (asked.current.question !== question) asked.current = { question, over: draft };
    const { over } = asked.current;
    if (!values || !over) return;
    asked.current = { question };

    const given = Object.entries(values).filter(([, value]) => value !== null);
    if (given.some(([name]) => isHers(fieldOf(draft, name), fieldOf(over, name)))) return;
    for (const [name, value] of given) {
      store.edit(fieldOf(draft, name)?.id ?? '', { do: 'set', value });
      const node = fieldOf(store.get().draft, name);
      if (node) filled.add(node);
    }
  });
}

function fieldOf(draft: Draft, name: string): Draft | undefined {
  return draft.kind === 'group' ? draft.children.get(name) : undefined;
}

function isHers(now: Draft | undefined, before: Draft | undefined): boolean {
  if (now?.kind !== 'leaf' || before?.kind !== 'leaf') return false;
  return !filled.has(now) && !isSame(now.value, before.value);
}
