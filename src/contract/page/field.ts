import type { Json } from '../json.ts';
import type { Action } from './action.ts';
import type { Bindings, Call, Expression, OptionDefinition, Text, TextKey } from './basics.ts';
import type { Format } from './display.ts';

/** The widgets that every project has. A project registers more of its own. */
export const WIDGETS = [
  'text',
  'longText',
  'password',
  'code',
  'markdown',
  'json',
  'number',
  'amount',
  'stepper',
  'switch',
  'checkbox',
  'radio',
  'chips',
  'checkboxes',
  'select',
  'multiSelect',
  'search',
  'cascade',
  'date',
  'time',
  'dateTime',
  'dateRange',
  'color',
  'image',
  'file',
  'tags',
  'display',
  'hidden',
] as const;

/** These draw other fields: an object, a list of rows, and the branches of a `oneOf`. */
export const CONTAINERS = ['group', 'rows', 'choice'] as const;

export type Widget = (typeof WIDGETS)[number];

/** How to make an option of one item. Both expressions read `option`. */
export interface OptionShape {
  value: Expression;
  label: Expression;
  /** For `cascade`: the item's own items, of the same shape. */
  children?: Expression;
}

export type OptionSource =
  | { from: 'fixed'; options: OptionDefinition[] }
  | { from: 'dictionary'; dictionary: string }
  | ({ from: 'expression'; items: Expression } & OptionShape)
  | ({
      from: 'call';
      /** A list operation. Its `with` may read `form`, so that one select follows another. */
      call: Call;
      /** The input that takes what the person types. */
      search?: string;
      /** The label of a stored value that is not among the loaded options. It reads `data`. */
      current?: Expression;
    } & OptionShape);

/** A read that vets a value once it has been entered. Its refusal stands beside the field. */
export interface RemoteCheck {
  call: Call;
  /** Reads `result`. Without it, any successful answer passes. */
  valid?: Expression;
  message?: Text;
  /** Shown under a value that passed. It may read `result`. */
  note?: Text;
  /** Values for other fields of the form, from a new answer that passed. */
  fill?: Bindings;
}

/** How one value is asked for. It stands on the value's schema, as `x-field`. */
export interface Field {
  /** A built-in `Widget`, one of the `CONTAINERS`, or a widget of the project's own. */
  widget: string;
  /** Missing only where nothing needs a name: a form's root and the items of a list. */
  label?: TextKey;
  help?: Text;
  placeholder?: TextKey;
  autocomplete?: string;
  /** How many of its section's columns it takes. */
  span?: number;

  /** The starting value, unless a loaded record gives one. It wins over the schema's `default`. */
  initial?: Expression;
  /** Its value in the loaded record, where the record keeps it in another shape. It reads `data`. */
  from?: Expression;
  /** The value is always this, and cannot be edited. */
  computed?: Expression;
  disabled?: Expression;
  /** The operation has no such input: the value is for the page alone and is never sent. */
  local?: boolean;
  /**
   * The widget's value is a list, whose items are sent as these sibling inputs. Those siblings have
   * the `hidden` widget, and their issues are shown on this field.
   */
  parts?: string[];

  options?: OptionSource;
  check?: RemoteCheck;
  /** Buttons under the control. */
  actions?: Action[];
  /** For `code`, the call that sends one; for `image` and `file`, the upload. */
  call?: Call;
  /** For `display`: how the value is written. */
  format?: Format;
  /** For `stepper` and a project's own widget, which evaluate them in the field's scope. */
  values?: Bindings;
  /** Options of the widget, such as a long text's `rows`. */
  settings?: Record<string, Json>;
}
