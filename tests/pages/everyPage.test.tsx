import { screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { compileProject } from '../../generators/compile/compileProject.ts';
import { createMocks } from '../../generators/mocks/createMocks.ts';
import { createMatcher } from '../../generators/mocks/routes/createMatcher.ts';
import { packageRoot } from '../../generators/packageRoot.ts';
import { loadProject } from '../../generators/project/loadProject.ts';
import { registry } from '../../src/app/registry.ts';
import { mapValues } from '../../src/contract/json.ts';
import type { Page } from '../../src/contract/page/page.ts';
import { BlocksDialog } from '../../src/renderer/overlay/BlocksDialog.tsx';
import { Blocks } from '../../src/renderer/page/Blocks.tsx';
import { ScopeContext, useScope } from '../../src/renderer/page/ScopeContext.tsx';
import { drawPage, pageState } from '../support/dom/drawPage.tsx';
import { mockServer } from '../support/dom/mockServer.ts';
import { setWindowWidth } from '../support/dom/windowWidth.ts';
import { IS_SHORT_RUN } from '../support/shortRun.ts';
import { partsOf, sampleAnswer, type Part } from './partsOf.ts';
import { studioMocks } from './studioMocks.ts';

const compiled = compileProject(await loadProject(packageRoot));
const { project, site } = compiled;
// Few rows, since drawing them is most of what this file costs.
const mocks = [...studioMocks(compiled), ...createMocks(compiled, { rows: 4 })];
const findOperation = createMatcher(project.contract.operations.values());

const areas = new Set(Object.keys(project.texts.en!).map((key) => key.split('.')[0]));
const RAW_TEXT = new RegExp(`(?<![\\w./@-])(${[...areas].join('|')})(\\.\\w+)+|\\{\\{.*`, 'g');
/** A warning that a page itself words is no fault, and the mocks may well set one off. */
const FAULT = '[role=alert]:not([data-block=text] .rt-notice)';
const SPOKEN = ['aria-label', 'placeholder', 'title', 'alt'];

/** Text keys and placeholders that a person would see or hear. A block's own source may hold them. */
function rawTexts(): string[] {
  const texts: (string | null)[] = [];
  const sources = new Set<Element | null>(document.querySelectorAll('.rt-source, .cm-content'));
  // In jsdom a walk is many times quicker than a selector and `childNodes`.
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_ALL, (node) =>
    node instanceof Element && sources.has(node.parentElement)
      ? NodeFilter.FILTER_REJECT
      : NodeFilter.FILTER_ACCEPT,
  );
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof Element) texts.push(...SPOKEN.map((name) => node.getAttribute(name)));
    else texts.push(node.nodeValue);
  }
  return texts.flatMap((text) => text?.match(RAW_TEXT) ?? []);
}

/** Draws a part as its page would, without the clicks that lead to it. */
function PartView({ part }: { part: Part }) {
  const outer = useScope();
  const [scope] = useState(() => part.scopeIn(outer));
  const { kind, body } = part;
  return (
    <ScopeContext value={scope}>
      {kind === 'pane' ? (
        <Blocks blocks={body} />
      ) : (
        <BlocksDialog kind={kind} title="Part" blocks={body} scope={scope} finish={() => {}} />
      )}
    </ScopeContext>
  );
}

/** Opens a page, or one part of it, and gives everything that was wrong once it came to rest. */
async function faultsOf(page: Page, part?: Part) {
  const notReads: string[] = [];
  mockServer.use(...mocks);
  mockServer.events.on('request:start', ({ request: { method, url } }) => {
    const { pathname } = new URL(url);
    const operation = findOperation(method, pathname)?.operation;
    if (operation?.effect === 'read' || operation?.isReceipt) return;
    notReads.push(`${method} ${pathname}`);
  });

  const body = part ? [{ type: 'custom', id: 'part', name: 'part', actions: [] }] : page.body;
  const assets = new Map(compiled.assets).set(
    site.pages[page.id]!,
    JSON.stringify({ ...page, body }),
  );
  const { runtime } = await drawPage({ ...compiled, assets }, page.id, {
    params: mapValues(page.params, (type) => (type === 'boolean' ? 'true' : '1')),
    session: { key: 'key', id: 'someone' },
    viewer: {
      user: sampleAnswer(compiled, site.profile.session?.user?.call),
      role: page.roles?.[0] ?? project.settings.roles?.[0],
    },
    registry: {
      ...registry,
      blocks: { ...registry.blocks, part: () => part && <PartView part={part} /> },
    },
  });
  if (part && part.kind !== 'pane') await screen.findByRole('dialog');
  await waitFor(
    () => expect([runtime.queries.isFetching(), pageState() === 'loading']).toEqual([0, false]),
    { interval: 10 },
  );

  return {
    state: pageState(),
    alerts: [...document.querySelectorAll(FAULT)].flatMap((one) => one.textContent || []),
    logged: vi.mocked(console.error).mock.calls,
    rawTexts: rawTexts(),
    notReads,
  };
}

const NONE = { state: 'ready', alerts: [], logged: [], rawTexts: [], notReads: [] };

beforeEach(() => {
  vi.spyOn(console, 'error');
  // jsdom has no canvas, and would say so on the console.
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null);
});
afterEach(() => vi.restoreAllMocks());

it('compiles every page file', () => {
  expect(compiled.problems).toEqual([]);
  expect([...compiled.pages.keys()]).toEqual([...project.pages.keys()]);
});

it('notices a broken block, a raw text key and a write', async () => {
  vi.mocked(console.error).mockImplementation(() => {});
  const page = compiled.pages.get('gallery/actions')!;

  const faults = await faultsOf({
    ...page,
    operations: { postDemo: { ...page.operations.postDemo!, effect: 'read' } },
    data: { echo: { operation: 'postDemo' } },
    body: [
      { type: 'text', actions: [], id: 'a', value: "'a' * 2" },
      { type: 'text', actions: [], id: 'b', text: { key: 'ui.noSuchText' } },
    ],
  });
  expect(faults).toMatchObject({ state: 'error', rawTexts: ['ui.noSuchText'] });
  expect([faults.alerts, faults.logged, faults.notReads]).not.toContainEqual([]);
});

/** Other blocks draw the same elements on a phone, and jsdom applies no styles. */
const changesOnPhone = ({ body }: Part) =>
  /"type":"(list|cards|report|table|diagram|custom)"/.test(JSON.stringify(body));

const DEVICES = Object.entries({ 'a PC': 1440, ...(!IS_SHORT_RUN && { 'a phone': 390 }) });

describe.each(DEVICES)('on %s', (_, width) => {
  beforeEach(() => setWindowWidth(width));

  for (const page of compiled.pages.values()) {
    it(`opens ${page.id}`, async () => {
      expect(await faultsOf(page)).toEqual(NONE);
    });

    const parts = partsOf(compiled, page);
    for (const part of width > 390 ? parts : parts.filter(changesOnPhone)) {
      it(`opens ${page.id}: ${part.name}`, async () => {
        expect(await faultsOf(page, part)).toEqual(NONE);
      });
    }
  }
});
