import { createElement, use, type ComponentType, type ReactNode } from 'react';
import { ChunkError } from './ChunkError.ts';
import { loadChunk } from './loadChunk.ts';

const starters = new WeakMap<object, () => Promise<unknown>>();

/** A component whose code is fetched when it is first drawn. Unlike `lazy`, it can fail and recover. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let loading: Promise<ComponentType<Props>> | undefined;
  const forget = (): void => (loading = undefined);

  function start(): Promise<ComponentType<Props>> {
    if (loading) return loading;
    const attempt = loadChunk(load);
    attempt.then(
      // With these, React reads the promise at once, so preloaded code never suspends.
      (value) => void Object.assign(attempt, { status: 'fulfilled', value }),
      (error: unknown) => {
        if (error instanceof ChunkError) error.forget = forget;
      },
    );
    loading = attempt;
    return attempt;
  }

  function OnDemand(props: Props): ReactNode {
    return createElement(use(start()), props);
  }

  starters.set(OnDemand, start);
  return OnDemand;
}

/** Fetches an on-demand component ahead of its first use. A failure is shown when it is drawn. */
export async function preload(component: object): Promise<void> {
  await starters
    .get(component)?.()
    .catch(() => undefined);
}
