import { act, render, waitFor } from '@testing-library/react';
import { useMemo } from 'react';
import { expect } from 'vitest';
import type { CompiledProject } from '../../../generators/compile/compileProject.ts';
import { createTranslator } from '../../../src/contract/text/createTranslator.ts';
import {
  NavigationContext,
  withChanges,
  type Navigation,
} from '../../../src/renderer/page/Navigation.ts';
import { PageBody } from '../../../src/renderer/page/PageBody.tsx';
import { PageFrame } from '../../../src/renderer/page/PageFrame.tsx';
import { UnsavedContext } from '../../../src/renderer/page/UnsavedContext.ts';
import { createRuntime } from '../../../src/renderer/runtime/createRuntime.ts';
import { createStore, useStore } from '../../../src/renderer/runtime/createStore.ts';
import type { Registry } from '../../../src/renderer/runtime/Registry.ts';
import { RuntimeProvider } from '../../../src/renderer/runtime/RuntimeProvider.tsx';
import type { Session } from '../../../src/renderer/session/createSessionStore.ts';
import { ViewerContext, type SignedIn } from '../../../src/renderer/session/ViewerContext.ts';

export interface DrawOptions {
  language?: string;
  /** The URL's query, and the route's `:parameters`. */
  query?: string;
  params?: Record<string, string>;
  viewer?: Partial<SignedIn>;
  session?: Session;
  registry?: Registry;
  /** `false` returns while the page is still loading. */
  wait?: boolean;
}

export const pageState = () =>
  document.querySelector('[data-page-state]')?.getAttribute('data-page-state');

export const settled = () => waitFor(() => expect(pageState()).toMatch(/ready|error/));

/** Draws one compiled page as a browser would get it, with no shell around it. */
export async function drawPage(compiled: CompiledProject, id: string, options: DrawOptions = {}) {
  const { project, assets } = compiled;
  const site = JSON.parse(JSON.stringify(compiled.site));
  const page = JSON.parse(assets.get(site.pages[id])!);
  const translator = createTranslator(project.texts, project.defaultLanguage);
  await translator.changeLanguage(options.language ?? 'en');

  const runtime = createRuntime({
    site,
    translator,
    assetBase: 'http://localhost:3000/ui/',
    registry: options.registry,
    importAsset: (name) =>
      import(
        /* @vite-ignore */ `data:text/javascript;base64,${Buffer.from(assets.get(name)!).toString('base64')}`
      ),
  });
  if (options.session) runtime.session.start(options.session, false);

  const viewer = { permissions: [...project.contract.permissions], user: null, ...options.viewer };
  const params = options.params ?? {};
  const query = createStore(new URLSearchParams(options.query));
  /** Each route that the page went to, or `back`. */
  const visited: string[] = [];
  const unsaved = new Set<string>();
  const marks = {
    mark: (owner: string, is: boolean) => void unsaved[is ? 'add' : 'delete'](owner),
  };

  function Host() {
    const current = useStore(query);
    const navigation = useMemo<Navigation>(
      () => ({
        params,
        query: current,
        updateQuery: (changes) => query.set(withChanges(query.get(), changes)),
        go: (to) => void visited.push(to),
        back: () => void visited.push('back'),
        hrefOf: (to) => to,
      }),
      [current],
    );
    return (
      <NavigationContext value={navigation}>
        <PageFrame>
          <PageBody page={page} />
        </PageFrame>
      </NavigationContext>
    );
  }

  // A block that suspends for its code resumes only if the `act` around it is awaited.
  const view = await act(async () =>
    render(
      <RuntimeProvider runtime={runtime}>
        <ViewerContext value={viewer}>
          <UnsavedContext value={marks}>
            <Host />
          </UnsavedContext>
        </ViewerContext>
      </RuntimeProvider>,
    ),
  );
  if (options.wait !== false) await settled();
  return { ...view, runtime, query, visited, hasUnsaved: () => unsaved.size > 0 };
}
