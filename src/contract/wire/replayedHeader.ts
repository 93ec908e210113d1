/** Is `true` on an answer that was stored under the call's idempotency key, and not made anew. */
export const REPLAYED_HEADER = 'Idempotent-Replayed';
