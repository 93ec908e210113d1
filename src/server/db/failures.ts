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
  if (['FATAL', 'PANIC'].includes(String(readOwn(error, 'severity')))) return true;
  if (readOwn(error, 'syscall') === 'connect') return true;
  const codes =
    /^(08...|57P0.|53300|ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH)$/;
  // The driver gives these no code.
  return codes.test(codeOf(error)) || says(error, /^Connection terminated|not queryable/);
}

/** A call ran out of time for a statement, a lock, its transaction or a free connection. */
export function isTimedOut(error: unknown): boolean {
  const isCancelled = ['57014', '55P03', '25P03'].includes(codeOf(error));
  return isCancelled || says(error, /^timeout exceeded when trying to connect/);
}

/** The database cannot write for lack of space. A quota or a limit on files has no code of its own. */
export function isDiskFull(error: unknown): boolean {
  const reasons =
    /^could not .*: (No space left on device|File too large|(Disk q|Q)uota exceeded)$/;
  return codeOf(error) === '53100' || says(error, reasons);
}

function says(error: unknown, message: RegExp): boolean {
  return error instanceof Error && message.test(error.message);
}
