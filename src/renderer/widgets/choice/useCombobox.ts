import { useState, type KeyboardEvent } from 'react';
import { fold } from '../../../contract/text/fold.ts';
import { useReportState } from '../../page/PageState.ts';
import { isComposing } from '../../ui/isComposing.ts';
import { usePopup, type PopupState } from '../popup/usePopup.ts';
import { textOf } from '../textOf.ts';
import { useDraft, type Draft } from '../useDraft.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import { toggle, valuesOf, type Choice } from './Choice.ts';
import { useChosen } from './useChosen.ts';
import { useFollowing } from './useFollowing.ts';
import { useOptions, type Options } from './useOptions.ts';
import { useSearchTerm } from './useSearchTerm.ts';

export interface Combobox {
  isMultiple: boolean;
  popup: PopupState;
  input: Draft['input'] & { onKeyDown: (event: KeyboardEvent) => void };
  /** Its choices are those that match what she typed. */
  options: Options;
  isFiltered: boolean;
  chosen: Choice[];
  /** The index of the choice that Enter would take, or -1. */
  active: number;
  choose: (choice: Choice) => void;
  clear: () => void;
}

/** Choosing one or several by typing. The server searches if it can, and otherwise the browser. */
export function useCombobox(props: WidgetProps): Combobox {
  const { field, schema, value, onChange } = props;
  const isMultiple = field.widget === 'multiSelect' || schema.type === 'array';
  const [typed, setTyped] = useState<string>();
  const [place, setPlace] = useState(-1);
  const popup = usePopup({ onLeave: props.onBlur });
  // Words that chose nothing do not outlast the list, so the control shows what will be sent.
  if (!popup.isOpen && (typed !== undefined || place >= 0)) {
    setTyped(undefined);
    setPlace(-1);
  }

  const words = typed?.trim() ?? '';
  const term = useSearchTerm(words);
  const isRemote = field.options?.from === 'call' && field.options.search !== undefined;
  const isWanted = popup.isOpen || valuesOf(value).length > 0;
  const all = useOptions(props, isRemote ? { term, isWanted } : undefined);
  const chosen = useChosen(props, all);
  useFollowing(props, all);
  useReportState(all.isLoading && !popup.isOpen ? 'loading' : 'ready');

  const matches = (choice: Choice): boolean => fold(choice.label).includes(fold(words));
  // Until the search catches up with her, Enter must not take a result of the one before.
  const options =
    isRemote && term !== words
      ? { ...all, choices: [], isLoading: true, hasMore: false, error: null }
      : { ...all, choices: isRemote ? all.choices : all.choices.filter(matches) };
  const active = Math.min(place, options.choices.length - 1);

  const { input } = useDraft({
    value: typed ?? (isMultiple ? '' : chosen[0]?.label),
    onChange(text) {
      setTyped(textOf(text));
      setPlace(text === undefined ? -1 : 0);
      popup.open();
      if (text === undefined && !isMultiple && chosen.length > 0) onChange(undefined);
    },
  });

  function choose(choice: Choice): void {
    if (isMultiple) onChange(toggle(value, choice));
    else if (choice.key !== chosen[0]?.key) onChange(choice.value);
    if (typed) setPlace(-1);
    setTyped(undefined);
    if (!isMultiple) popup.close();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    const last = options.choices.length - 1;
    const choice = options.choices[active];
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      popup.open();
      const next = Math.max(0, active + (event.key === 'ArrowDown' ? 1 : -1));
      setPlace(next);
      if (next >= last && options.hasMore) options.load();
    } else if (event.key === 'Enter' && popup.isOpen) {
      event.preventDefault();
      if (choice) choose(choice);
      else if (options.error) options.load();
      else if (words === '') popup.close();
    } else if (event.key === 'Backspace' && isMultiple && input.value === '') {
      const newest = chosen.at(-1);
      if (newest) onChange(toggle(value, newest));
    }
  }

  return {
    isMultiple,
    popup,
    input: { ...input, onKeyDown },
    options,
    isFiltered: words !== '',
    chosen,
    active,
    choose,
    clear() {
      setTyped(undefined);
      onChange(undefined);
    },
  };
}
