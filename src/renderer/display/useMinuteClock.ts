import { useSyncExternalStore } from 'react';

const PERIOD = 60_000;

const listeners = new Set<() => void>();
let timer: ReturnType<typeof setInterval> | undefined;
let now = 0;

function tick(): void {
  now = Date.now();
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  if (listeners.size === 0) {
    now = Date.now();
    timer = setInterval(tick, PERIOD);
  }
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) clearInterval(timer);
  };
}

/** The timer stands still while nobody listens, and while a device sleeps. */
function read(): number {
  if (Math.abs(Date.now() - now) > PERIOD) now = Date.now();
  return now;
}

/** The time, renewed every minute. All who ask share one timer. */
export function useMinuteClock(): number {
  return useSyncExternalStore(subscribe, read);
}
