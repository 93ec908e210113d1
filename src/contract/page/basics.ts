/** The source of an expression, such as `row.status == 'open'`. */
export type Expression = string;

/** A key into the project's locale files, such as `orders.title`. */
export type TextKey = string;

/** Names, each with the expression that gives its value. */
export type Bindings = Record<string, Expression>;

/** A translated text, with the values of its placeholders. */
export interface Text {
  key: TextKey;
  values?: Bindings;
}

export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'danger';

/** Who sees an element, and when. An element that fails any part is left out of the page. */
export interface Guard {
  /** The viewer needs one of these permissions, or one of `roles`. */
  permissions?: string[];
  roles?: string[];
  hide?: Expression;
}

/** An operation of the page, with the input that the page gives it. */
export interface Call {
  operation: string;
  with?: Bindings;
}

/** One choice of a dictionary or a select, with its label already in the viewer's language. */
export interface Option {
  value: string | number | boolean;
  label: string;
  tone?: Tone;
  children?: Option[];
}

/** A choice whose label is still a text key. */
export interface OptionDefinition {
  value: Option['value'];
  label: TextKey;
  tone?: Tone;
  children?: OptionDefinition[];
}
