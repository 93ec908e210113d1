import type { Tone } from '../../src/contract/page/basics.ts';

export interface ChoiceSource {
  /** A text key. */
  label: string;
  /** The colour of its tag. */
  tone?: Tone;
  /** The choices below it, for a cascading select. */
  children?: ChoicesSource;
}

/** Each value, with its text key or its full description. */
export interface ChoicesSource {
  [value: string]: string | ChoiceSource;
}

/** A project's dictionaries, by name: `schemas/dictionaries.yaml`. */
export type DictionariesSource = Record<string, ChoicesSource>;
