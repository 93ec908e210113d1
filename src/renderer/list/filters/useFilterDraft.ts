import { useState } from 'react';
import { stringifyJson } from '../../../contract/wire/losslessJson.ts';
import { useAfterPause } from '../../runtime/useAfterPause.ts';
import { withoutEmpty, type FilterValues } from './filterValues.ts';

export interface FilterDraft {
  /** What the controls show. */
  values: FilterValues;
  /** What she last finished entering, if it could not be applied. */
  refused?: FilterValues;
  /** Applies new values: at once, or after a pause in her typing. */
  edit: (values: FilterValues, when: 'now' | 'afterPause') => void;
  /** Nothing is applied while an input method is composing Chinese or Japanese text. */
  setComposing: (isComposing: boolean) => void;
  /** Applies what she has typed without waiting for the pause. */
  flush: () => void;
}

interface Draft {
  values: FilterValues;
  isWaiting: boolean;
  refused?: FilterValues;
  /** What was last applied from here, to tell it from a change that came from elsewhere. */
  sent?: string;
}

function signatureOf(values: FilterValues): string {
  return stringifyJson(Object.entries(withoutEmpty(values)).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Holds what she enters in the filter bar until it is finished and acceptable. */
export function useFilterDraft(
  applied: FilterValues,
  isAcceptable: (values: FilterValues) => boolean,
  apply: (values: FilterValues) => void,
): FilterDraft {
  const signature = signatureOf(applied);
  const [draft, setDraft] = useState<Draft>();
  const [isComposing, setComposing] = useState(false);
  const [seen, setSeen] = useState(signature);
  if (seen !== signature) {
    setSeen(signature);
    if (draft?.sent !== signature) setDraft(undefined);
  }

  function settle(values: FilterValues): void {
    const before = draft?.sent ?? signature;
    if (!isAcceptable(values)) {
      setDraft({ values, isWaiting: false, refused: values, sent: before });
      return;
    }
    const sent = signatureOf(values);
    setDraft({ values, isWaiting: false, sent });
    if (sent !== before) apply(withoutEmpty(values));
  }

  const waiting = draft?.isWaiting && !isComposing ? draft.values : undefined;
  useAfterPause(waiting, settle);

  return {
    values: draft?.values ?? applied,
    refused: draft?.refused,
    edit: (values, when) =>
      when === 'now' ? settle(values) : setDraft({ ...draft, values, isWaiting: true }),
    setComposing,
    flush: () => waiting && settle(waiting),
  };
}
