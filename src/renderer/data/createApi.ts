import type { Operation } from '../../contract/page/operation.ts';
import { REPLAYED_HEADER } from '../../contract/wire/replayedHeader.ts';
import { createStore, type Store } from '../runtime/createStore.ts';
import type { Runtime } from '../runtime/Runtime.ts';
import type { Session } from '../session/createSessionStore.ts';
import { attemptOnce } from './attemptOnce.ts';
import { CallError } from './CallError.ts';
import type { Input } from './encodeInput.ts';
import { prepareRequest } from './prepareRequest.ts';
import { readAnswer } from './readAnswer.ts';
import { transport, type Received } from './transport.ts';

export interface CallOptions {
  signal?: AbortSignal;
  /** The caller shows a failure in its own place, so no toast does. */
  quiet?: boolean;
  /** No toast says that the record is missing: she may just have deleted it herself. */
  mayBeGone?: boolean;
  onProgress?: (fraction: number) => void;
}

export interface Reply {
  /** The answer without its envelope. For a download, a `Blob`. */
  data: unknown;
  headers: Headers;
}

export interface Api {
  /** Throws a `CallError`, or the signal's reason if the caller gave up. */
  call: (operation: Operation, input: Input, options?: CallOptions) => Promise<Reply>;
  /** How many calls of each effect are under way. */
  activity: Store<Record<Operation['effect'], number>>;
}

export type Connection = Pick<
  Runtime,
  'site' | 'device' | 'session' | 'credentials' | 'translator' | 'toasts'
>;

/** The one door to the API. It does what the profile says, and knows nothing else. */
export function createApi(connection: Connection): Api {
  const { site, session, credentials, translator, toasts } = connection;
  const { profile } = site;
  const activity: Api['activity'] = createStore({ read: 0, write: 0 });
  let signOutsTold = 0;

  function count(effect: Operation['effect'], change: number): void {
    activity.set({ ...activity.get(), [effect]: activity.get()[effect] + change });
  }

  /** The session that a call goes with, where the host holds the token. */
  async function hostsSession(): Promise<Session | null> {
    try {
      const key = await credentials?.getToken?.();
      return key ? { key } : null;
    } catch (error) {
      console.error(error);
      throw new CallError('refused', translator.t('call.failed'));
    }
  }

  async function send(
    operation: Operation,
    input: Input,
    { signal, onProgress }: CallOptions,
    headers: Record<string, string> = {},
  ): Promise<Reply> {
    const current = credentials?.getToken ? await hostsSession() : session.get();
    const request = prepareRequest(connection, operation, input, headers, current);
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    const timer = setTimeout(abort, operation.slow ? profile.slowTimeout : profile.timeout);
    signal?.addEventListener('abort', abort);

    let received: Received;
    try {
      signal?.throwIfAborted();
      received = await transport({ ...request, signal: stop.signal, onProgress });
    } catch {
      signal?.throwIfAborted();
      throw new CallError('unanswered', translator.t('call.unanswered'));
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
    const data = readAnswer(received, operation, profile.envelope, translator.t);
    return { data, headers: received.headers };
  }

  async function call(
    operation: Operation,
    input: Input,
    options: CallOptions = {},
  ): Promise<Reply> {
    const { idempotencyHeader: header } = operation;
    const sentAs = session.get();
    const toldBefore = signOutsTold;
    // A call that shows its own progress, such as an upload, must not cover the page meanwhile.
    // Nor must a receipt, which nobody waits for.
    const effect = options.onProgress || operation.isReceipt ? 'read' : operation.effect;
    count(effect, 1);
    try {
      if (header === undefined) return await send(operation, input, options);
      const reply = await attemptOnce(operation, input, sentAs?.id, (key) =>
        send(operation, input, options, { [header]: key }),
      );
      // She may have meant a second, equal request, and must not believe that it was made.
      if (reply.headers.get(REPLAYED_HEADER) === 'true') {
        toasts.show('warning', translator.t('call.replayed'));
      }
      return reply;
    } catch (error) {
      if (!(error instanceof CallError)) throw error;
      const isSignedOut = error.kind === 'signedOut';
      // Calls that were under way together fail together, and the host hears of it once.
      if (isSignedOut && (sentAs ?? !profile.session) && toldBefore === signOutsTold) {
        signOutsTold += 1;
        queueMicrotask(() => credentials?.onSignedOut?.('expired'));
      }
      if (isSignedOut && !credentials?.getToken && (sentAs ?? profile.session?.optional)) {
        // A late answer to an earlier session says nothing about the present one.
        if (sentAs?.key === session.get()?.key) session.expired.set(true);
      } else if (!options.quiet && !(options.mayBeGone && error.status === 404)) {
        toasts.show('danger', error.message);
      }
      throw error;
    } finally {
      count(effect, -1);
    }
  }

  return { call, activity };
}
