/** A broken expression. It is thrown, never taken for `false`. */
export class ExpressionError extends Error {
  override readonly name = 'ExpressionError';
  readonly expression: string;
  readonly reason: string;

  /** `place` says where the expression stands, such as the field that it guards. */
  constructor(expression: string, reason: string, place?: string) {
    const shown = expression.length > 120 ? `${expression.slice(0, 120)}…` : expression;
    super(`${place === undefined ? '' : `${place}: `}${reason} in "${shown}"`);
    this.expression = expression;
    this.reason = reason;
  }
}
