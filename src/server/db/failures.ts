import { readOwn } from '../../contract/json.ts';

const codeOf = (error: unknown): string => String(readOwn(error, 'code'));

/** Whether the database refused a statement because of the named constraint. */
export function violates(error: unknown, constraint: string): boolean {
  return readOwn(error, 'constraint') === constraint;
}

/** Whether a deletion was refused because another row refers to the deleted one. */
export function isStillReferenced(error: unknown): boolean {
  return codeOf(error) === '23503';
}

/** A deadlock or a serialisation failure: the same transaction may well succeed next time. */
export function isConflict(error: unknown): boolean {
  return ['40001', '40P01'].includes(codeOf(error));
}

/** The database is down, starting, out of reach or out of connections. */
export function isUnavailable(error: unknown): boolean {
  // PostgreSQL calls an error fatal when it ends or refuses the whole connection.
  if (readOwn(error, 'severity') === 'FATAL') return true;
  const codes =
    /^(08...|57P0.|53300|ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH)$/;
  // The driver gives these no code.
  const messages = /^Connection terminated|not queryable|timeout exceeded when trying to connect/;
  return codes.test(codeOf(error)) || (error instanceof Error && messages.test(error.message));
}
