import type { Json } from '../../src/contract/json.ts';
import type { Format } from '../../src/contract/page/display.ts';
import type { ActionSource } from './action.ts';
import type { BindingsSource, Calling, CallSource, ExpressionSource } from './basics.ts';
import type { TextSource } from './basics.ts';
import type { ChoicesSource } from './dictionaries.ts';

/** A condition that the value must meet. A page's own rules apply in the browser only. */
export interface RuleSource {
  /** An expression over `value`, `parent`, `form` and `terms`. */
  rule: string;
  /** The text key of what is said when it does not hold. */
  message: string;
  /** The message's placeholders. */
  values?: BindingsSource;
  /** For a rule on a form or an object: the field beside which the message stands. */
  field?: string;
}

/** Choices from data: give either `items` or `call`. */
export interface OptionsSource extends Partial<Calling> {
  /** An expression that gives a list, such as `terms.accounts`. */
  items?: ExpressionSource;
  /** With `call`: the input that takes what the person types. */
  search?: string;
  /** An expression over `option`. By default, `option.id`, or else `option.value`. */
  value?: ExpressionSource;
  /** An expression over `option`. By default, `option.name`, or else `option.label`. */
  label?: ExpressionSource;
  /** For `cascade`: an expression over `option` that gives the choices below it. */
  children?: ExpressionSource;
  /** With `call`: an expression over `data` for the label of the value that was loaded. */
  current?: ExpressionSource;
}

/** A read that vets the value once it has been entered. `with` reads it as `value`. */
export interface CheckSource extends Calling {
  /** An expression over `result`. Without it, any successful answer passes. */
  valid?: ExpressionSource;
  /** What is said when `valid` does not hold. */
  message?: TextSource;
  /** What is said under a value that passed. It may read `result`. */
  note?: TextSource;
  /** Other fields to set when a changed value has passed, each from an expression over `result`. */
  fill?: BindingsSource;
}

/** A value to ask for. Its key is a property of the operation's input, unless it is `local`. */
export interface FieldSource {
  /** A text key. By default, the property's `x-label`, or else `fields.<name>`. */
  label?: string;
  /** A line of help under the control. */
  help?: TextSource;
  /** A text key for the hint inside the empty control. */
  placeholder?: string;
  /** The control. By default, the one that fits the schema best. */
  widget?: string;
  /** Options of the widget, such as a long text's `rows`. */
  settings?: Record<string, Json>;
  /** For a widget that the application registers: values to hand it, each from an expression. */
  values?: BindingsSource;
  /** What the browser may fill in, as in HTML: `username`, `current-password`, `tel`. */
  autocomplete?: string;
  /**
   * How many of its section's columns it takes.
   * @asType integer
   * @minimum 1
   */
  span?: number;

  /** While this expression holds, the field is not shown, not checked and not sent. */
  hide?: ExpressionSource;
  /** Must be filled in: always, or while this expression holds. */
  required?: ExpressionSource;
  /** Cannot be edited while this expression holds. */
  disabled?: ExpressionSource;
  /** The value is always this expression's. If the operation has no such input, it is only shown. */
  computed?: ExpressionSource;
  /** An expression for the starting value. */
  initial?: ExpressionSource;
  /** An expression over `data` for the stored value, where the record has it in another shape. */
  from?: ExpressionSource;
  /** For a computed value: how it is written. */
  format?: Format;
  /** Makes it a value of this type for the page alone, which is never sent. */
  local?: 'string' | 'number' | 'integer' | 'boolean' | 'uuid';
  /** Sends the widget's list of values as these inputs, such as a date range's two ends. */
  parts?: string[];
  /** Further conditions, on top of the contract's. */
  rules?: RuleSource[];
  /** Has the server vet the value once it has been entered. */
  check?: CheckSource;
  /** Buttons under the control, such as one that adds an option. An option that appears is chosen. */
  actions?: ActionSource[];

  /** Choices from a dictionary. By default, the property's `x-dictionary`. */
  dictionary?: string;
  /** Fixed choices: each value with its text key. */
  choices?: ChoicesSource;
  /** Choices from data. An expression alone is short for `items`. For `image` and `file`: stored files. */
  options?: string | OptionsSource;
  /** For `code`, the operation that sends one. For `image` and `file`, the upload. */
  call?: CallSource;

  /** For an object, or a list of objects: its own fields. By default, all of them. */
  fields?: FieldsSource;
  /** For a `oneOf`: each of its branches, in the contract's order. */
  branches?: BranchSource[];
}

export interface BranchSource {
  /** A text key. */
  label?: string;
  /** The branch's fields. By default, all of them. */
  fields?: FieldsSource;
}

/** Fields by name, in the order shown. */
export interface FieldsSource {
  [name: string]: FieldSource | null;
}
