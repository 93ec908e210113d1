import type { Bindings, Call, Expression, Guard, Text, TextKey, Tone } from './basics.ts';
import type { Block } from './block.ts';

/** One thing that happens. Steps run in order, and stop at a refusal or a cancellation. */
export type Step =
  /** Later steps read its answer as `result`. */
  | { do: 'call'; call: Call }
  | { do: 'download'; call: Call }
  /** `with` fills the path's `:parameters`, and the rest becomes its query. */
  | { do: 'go'; path: string; with?: Bindings }
  | { do: 'follow'; route: Expression }
  | { do: 'back' }
  /** The next step runs when something inside closes it, not when the person dismisses it. */
  | { do: 'dialog' | 'drawer'; title: Text; body: Block[] }
  | { do: 'close' }
  | { do: 'confirm'; text: Text; tone?: Tone }
  | { do: 'notify'; text: Text }
  | { do: 'copy'; value: Expression }
  | { do: 'print' }
  | { do: 'refresh' }
  | { do: 'signIn'; key: Expression; id?: Expression; remember?: Expression }
  | { do: 'signOut' };

/** A button. */
export interface Action extends Guard {
  label: TextKey;
  icon?: string;
  look?: 'primary' | 'plain' | 'link' | 'danger';
  disabled?: Expression;
  /**
   * In a list's toolbar: how many rows must be selected. With `one`, steps also read `row`. In a
   * form, `valid` first shows what is wrong, as submitting does.
   */
  needs?: 'one' | 'some' | 'valid';
  /** What it says when no row is selected, in place of the standard text. */
  unselected?: TextKey;
  steps: Step[];
}
