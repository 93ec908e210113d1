import type { TFunction } from 'i18next';
import { isEmpty, isRecord, readOwn, readPath } from '../../contract/json.ts';
import type { Operation } from '../../contract/page/operation.ts';
import type { Envelope } from '../../contract/wire/profile.ts';
import { CallError, type FailureKind } from './CallError.ts';
import type { Received } from './transport.ts';

/** Where APIs without an envelope commonly put a refusal's words. */
const USUAL_MESSAGES = ['message', 'detail', 'title', 'errors.0.message', 'errorMessage', 'error'];

/** Gives a successful answer's data, or throws the `CallError` that says what went wrong. */
export function readAnswer(
  received: Received,
  operation: Operation,
  envelope: Envelope | undefined,
  t: TFunction,
): unknown {
  const { status, body } = received;
  const part = (path: string | undefined): unknown =>
    path === undefined ? undefined : readPath(body, path);
  const code = part(envelope?.code);
  const isAmong = (codes: unknown[] = []): boolean => codes.includes(code);
  const key = part(envelope?.error);
  const said = (envelope?.message ? [envelope.message] : USUAL_MESSAGES)
    .map(part)
    .find((text): text is string => typeof text === 'string' && !isEmpty(text));

  const failure = (kind: FailureKind, message: string): CallError =>
    new CallError(kind, message, {
      status,
      key: typeof key === 'string' ? key : undefined,
      fields: fieldMessages(part(envelope?.fields ?? 'errors')),
      data: envelope ? part(envelope.data) : body,
    });

  // With codes, a 401 may be no more than a wrong password. Without, it is all there is to go by.
  if (isAmong(envelope?.signedOut) || (status === 401 && code === undefined)) {
    throw failure('signedOut', said ?? t('call.signedOut'));
  }
  if (status >= 400) {
    throw failure(status >= 500 ? 'failed' : 'refused', statusMessage(received, said, t));
  }
  if (!envelope || body instanceof Blob) return body;
  if (envelope.code !== undefined) {
    if (code === undefined) throw failure('malformed', t('call.malformed'));
    // A list's call may also feed a chart or figures, so any read can answer with a list's code.
    const isSuccess =
      isAmong(envelope.success) || (operation.effect === 'read' && isAmong(envelope.listSuccess));
    if (!isSuccess) throw failure('refused', said ?? t('call.failed'));
  }
  return part(envelope.data) ?? null;
}

function statusMessage(received: Received, said: string | undefined, t: TFunction): string {
  const { status, statusText } = received;
  if (status === 403) return said ?? t('call.forbidden');
  if (status === 404) return t('call.notFound');
  if (status === 500) return t('call.serverFailed', { reason: said ?? t('call.serverError') });
  return said ?? t('call.unknownStatus', { status: `${status} ${statusText}`.trim() });
}

function fieldMessages(fields: unknown): Record<string, string> {
  const entries = Object.entries(isRecord(fields) ? fields : {}).flatMap(([name, value]) => {
    const message = typeof value === 'string' ? value : readOwn(value, 0);
    return typeof message === 'string' ? [[name, message] as const] : [];
  });
  return Object.fromEntries(entries);
}
