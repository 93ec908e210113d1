import type { BindingsSource, Calling, CallSource, ExpressionSource, Guarded } from './basics.ts';
import type { TextSource } from './basics.ts';
import type { BlockSource } from './block.ts';

export interface OverlaySource {
  /** A text key. By default, the label of the button that opens it. */
  title?: TextSource;
  /** Its blocks. They read what the action reads, such as `row`. */
  body?: BlockSource[];
  /** In place of `body`: another page file, by its ID, so that several pages share one dialog. */
  page?: string;
}

/** Starts a session. */
export interface SignInSource {
  /** An expression for the session's key, such as `result.token`. */
  key: ExpressionSource;
  /** An expression for whose session it is. */
  id?: ExpressionSource;
  /** An expression that says whether the session outlives the browser. */
  remember?: ExpressionSource;
}

export interface RouteSource {
  /** A `path` of the menu, as it is written there. */
  to: string;
  /** The page's `params`, each from an expression. */
  with?: BindingsSource;
}

/** What happens. Where one step names several things, they happen in the order listed here. */
export interface StepSource extends Partial<Calling> {
  /** Asks this question first, and stops on a no. */
  confirm?: TextSource;
  /** Calls this operation and saves its answer as a file. */
  download?: CallSource;
  /** Opens a dialog. What follows happens once a form inside succeeds, or a step closes it. */
  dialog?: OverlaySource;
  /** Like `dialog`, but at the side of the screen. */
  drawer?: OverlaySource;
  /** Copies this expression's value to the clipboard. */
  copy?: ExpressionSource;
  /** Prints the open page, without the menu, its tabs and its buttons. */
  print?: true;
  /** Shows this message for a moment. */
  notify?: TextSource;
  /** Loads everything on screen again. A write does that by itself. */
  refresh?: true;
  /** Starts a session. */
  signIn?: SignInSource;
  /** Ends the session. */
  signOut?: true;
  /** Closes the dialog or drawer that it is in. */
  close?: true;
  /** Opens a route of the menu. `with` gives its page's parameters. */
  go?: string | RouteSource;
  /** Opens the route that an expression gives, such as a row's link. Any other value leads nowhere. */
  follow?: ExpressionSource;
  /** Returns to the previous page. */
  back?: true;
}

/** One step, or several in order. */
export type StepsSource = StepSource | StepSource[];

/** A button. */
export interface ActionSource extends StepSource, Guarded {
  /** A text key. */
  label: string;
  /** The name of a PrimeIcon, without `pi-`. */
  icon?: string;
  /** How much it stands out. By default, `plain`. */
  look?: 'primary' | 'plain' | 'link' | 'danger';
  /** Cannot be pressed while this expression holds. */
  disabled?: ExpressionSource;
  /** In a list's toolbar: acts on the `one` selected `row`, or on the `selection` of `some`. In a form: `valid` input. */
  needs?: 'one' | 'some' | 'valid';
  /** The text key of what it says when it needs rows, and none is selected. */
  unselected?: string;
  /** What happens after a success. It reads the call's answer as `result`. */
  then?: StepsSource;
}
