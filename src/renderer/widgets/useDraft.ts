import { useRef, useState, type ChangeEvent, type CompositionEvent } from 'react';
import { stringifyJson } from '../../contract/wire/losslessJson.ts';
import { textOf } from './textOf.ts';

type TextControl = HTMLInputElement | HTMLTextAreaElement;

/** How a value is written as text, and how text that is not empty is read back. */
export interface Notation {
  write: (value: unknown) => string;
  read: (text: string) => unknown;
}

const PLAIN: Notation = { write: textOf, read: (text) => text };

export interface Draft {
  /** For the input. */
  input: {
    value: string;
    onChange: (event: ChangeEvent<TextControl>) => void;
    onCompositionStart: () => void;
    onCompositionEnd: (event: CompositionEvent<TextControl>) => void;
  };
  /** Replaces the text, as if she had typed it. */
  type: (text: string) => void;
  /** Shows the value in its standard spelling. The value does not change. */
  tidy: () => void;
}

interface Typed {
  text: string;
  /** The values passed on for it, oldest first. The owner may hand them back late. */
  passed: string[];
}

const fingerprint = (value: unknown): string => stringifyJson(value === '' ? null : value);

/**
 * Keeps text exactly as it is typed, while its owner gets the value that it stands for. Only a value
 * from elsewhere replaces it. Chinese or Japanese is passed on once its composition has ended.
 */
export function useDraft(
  { value, onChange }: { value: unknown; onChange: (value: unknown) => void },
  { write, read }: Notation = PLAIN,
): Draft {
  const [typed, setTyped] = useState<Typed>();
  const isComposing = useRef(false);

  const current = fingerprint(value);
  const [seen, setSeen] = useState(current);
  if (seen !== current) {
    setSeen(current);
    const at = typed?.passed.lastIndexOf(current) ?? -1;
    setTyped(typed && at >= 0 ? { ...typed, passed: typed.passed.slice(at + 1) } : undefined);
  }

  const valueOf = (text: string): unknown => (text === '' ? undefined : read(text));

  function type(text: string): void {
    const passed = typed?.passed ?? [];
    if (isComposing.current) return setTyped({ text, passed });
    const next = valueOf(text);
    const isNews = fingerprint(next) !== (passed.at(-1) ?? current);
    setTyped({ text, passed: isNews ? [...passed, fingerprint(next)] : passed });
    onChange(next);
  }

  return {
    type,
    tidy() {
      if (typed && fingerprint(valueOf(typed.text)) === current) setTyped(undefined);
    },
    input: {
      value: typed?.text ?? write(value),
      onChange: (event) => type(event.target.value),
      onCompositionStart: () => void (isComposing.current = true),
      onCompositionEnd(event) {
        isComposing.current = false;
        type(event.currentTarget.value);
      },
    },
  };
}
