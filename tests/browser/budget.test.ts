import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { signIn } from '../support/browser/pages.ts';
import { PC, PHONE, setUpBrowser } from '../support/browser/setUpBrowser.ts';
import { startDemoServer } from '../support/server/startDemoServer.ts';

const BUDGET = 210_000;

const openWindow = setUpBrowser();
const server = await startDemoServer();

/** Notes the moment at which a list's first rows are in the document. */
function markRows(rows: string): void {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(rows)) return;
    performance.mark('rows');
    observer.disconnect();
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

function scriptsBeforeRows(): string[] {
  const [rows] = performance.getEntriesByName('rows');
  return performance
    .getEntriesByType('resource')
    .filter(({ name, startTime }) => name.endsWith('.js') && startTime < rows!.startTime)
    .map(({ name }) => name);
}

test.for([
  { address: '/withdrawalList', viewport: PC, rows: 'tbody tr' },
  { address: '/gallery/lists', viewport: PC, rows: 'tbody tr' },
  { address: '/gallery/lists', viewport: PHONE, rows: '.rt-item' },
])(
  '$address shows its rows within the script budget at $viewport.width px',
  async ({ address, viewport, rows }, { annotate }) => {
    const earlier = await openWindow({ baseURL: server.url });
    await signIn(earlier, 'M100002');
    const storageState = await earlier.context().storageState();

    // A new profile has her session, and an empty cache.
    const page = await openWindow({ baseURL: server.url, viewport, storageState });
    // Waiting for the whole page counts what loads beside the rows, however the race between them goes.
    await page.addInitScript(markRows, `[data-page-state=ready] ${rows}`);
    const overlay = page.waitForRequest(/\/Question-[\w-]+\.js$/);
    await page.goto(address);
    await overlay;
    await page.waitForLoadState('networkidle');

    const scripts = await page.evaluate(scriptsBeforeRows);
    const sizes = await Promise.all(
      scripts.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
    );
    const total = sizes.reduce((sum, size) => sum + size, 0);
    const names = scripts.map((url) => path.basename(url));
    await annotate(
      `${(total / 1000).toFixed(1)} kB of script, gzipped, in ${scripts.length} files`,
    );

    expect(names.filter((name) => /^(start|shell|parts)-/.test(name))).toHaveLength(3);
    expect(names.filter((name) => /^(Question|Modal|FormView|ChartCanvas)-/.test(name))).toEqual(
      [],
    );
    expect(
      total,
      names.map((name, index) => `${sizes[index]} ${name}`).join('\n'),
    ).toBeLessThanOrEqual(BUDGET);
  },
);
