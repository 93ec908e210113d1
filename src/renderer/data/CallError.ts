export type FailureKind =
  /** The server answered, and said no. */
  | 'refused'
  | 'signedOut'
  /** The server failed, or its answer made no sense. It may or may not have acted. */
  | 'failed'
  | 'malformed'
  /** Nothing came back. The server may or may not have acted. */
  | 'unanswered';

interface Details {
  status?: number;
  key?: string;
  fields?: Record<string, string>;
  data?: unknown;
}

/** A call that did not succeed. Its message is ready to show, in the viewer's language. */
export class CallError extends Error {
  override readonly name = 'CallError';
  readonly kind: FailureKind;
  readonly status: number | undefined;
  /** The server's stable name for the refusal. */
  readonly key: string | undefined;
  /** Messages by the dotted path of their field. */
  readonly fields: Record<string, string>;
  /** What the refusal carries: its envelope's data, or with no envelope its whole body. */
  readonly data: unknown;

  constructor(kind: FailureKind, message: string, details: Details = {}) {
    super(message);
    this.kind = kind;
    this.status = details.status;
    this.key = details.key;
    this.fields = details.fields ?? {};
    this.data = details.data ?? null;
  }
}
