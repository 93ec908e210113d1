import { createElement, use, type ComponentType, type ReactNode } from 'react';
import { ChunkError } from './ChunkError.ts';
import { loadChunk } from './loadChunk.ts';

const starters = new WeakMap<object, () => Promise<unknown>>();

/** A component whose code is fetched when it is first drawn. Unlike `lazy`, it can fail and recover. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let loading: Promise<void> | undefined;
  let loaded: ComponentType<Props> | undefined;

  function start(): Promise<void> {
    loading ??= loadChunk(load).then(
      (component) => void (loaded = component),
      (error: unknown) => {
        if (error instanceof ChunkError) error.forget = () => (loading = undefined);
        throw error;
      },
    );
    return loading;
  }

  function OnDemand(props: Props): ReactNode {
    if (!loaded) use(start());
    return loaded && createElement(loaded, props);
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
