/** A reason why a command cannot start, which the operator can mend. Printed without a stack. */
export class StartError extends Error {
  override readonly name = 'StartError';
}
