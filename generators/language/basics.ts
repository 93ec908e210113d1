/** An expression, such as `row.status == 'open'`. Text inside it needs quotes of its own. */
export type ExpressionSource = string | number | boolean;

/** Names, each with the expression that gives its value. */
export type BindingsSource = Record<string, ExpressionSource>;

/** A text key, or one with the values of its placeholders. */
export type TextSource = string | FilledTextSource;

export interface FilledTextSource {
  /** A text key. */
  text: string;
  /** The text's placeholders, each from an expression. */
  values: BindingsSource;
}

/** The ID of an operation, or one with its input. */
export type CallSource = string | Calling;

export interface Audience {
  /** Only for viewers who hold this permission, or any of these. */
  permission?: string | string[];
  /** Only for viewers in this role, or any of these. With `permission`, either is enough. */
  role?: string | string[];
}

export interface Guarded extends Audience {
  /** Left out while this expression holds. */
  hide?: ExpressionSource;
}

export interface Calling {
  /** The operation: its `operationId`, or its method and path, as in `GET /pets`. */
  call: string;
  /** The operation's inputs, each from an expression. */
  with?: BindingsSource;
}
