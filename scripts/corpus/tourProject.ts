import type { Browser, Page } from 'playwright-core';
import type { CompiledProject } from '../../generators/compile/compileProject.ts';
import { sampleOf } from '../../generators/mocks/sampleOf.ts';
import { MockState } from '../../generators/mocks/store/MockState.ts';
import { flattenMenu } from '../../src/contract/page/menu.ts';
import { startPreview } from '../../src/server/preview/startPreview.ts';
import { noFindings, type Brief, type Findings, type Host } from './Findings.ts';

export interface TourOptions {
  browser: Browser;
  /** From `bundleTour`. */
  script: string;
  fillsAll: boolean;
  appFolder?: string | undefined;
  /** Only the routes that start with this or, if none does, this address. */
  route?: string | undefined;
  onRoute?: (route: string, found: Findings) => void;
}

/** Every page that was opened stays alive in its tab, so the window is loaded afresh now and then. */
const ROUTES_A_LOAD = 8;

/** Previews a project on mocks, and has the browser go through all of it. */
export async function tourProject(
  dir: string,
  options: TourOptions,
): Promise<{ compiled: CompiledProject; findings: Findings }> {
  const { browser, script, fillsAll, appFolder, route: prefix = '', onRoute } = options;
  const findings = noFindings();
  const state = new MockState();
  let where = dir;
  const log = (message: string): void =>
    void findings.failures.push({ kind: 'check', where, message });
  const preview = await startPreview({ dir, port: 0, log, appFolder, state });
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    reducedMotion: 'reduce',
    acceptDownloads: false,
  });
  try {
    const compiled = preview.compiled();
    const { site, pages, project } = compiled;
    const page = await context.newPage();
    await equip(page, script, state, (message) =>
      findings.failures.push({ kind: 'console', where, message }),
    );

    const routes = flattenMenu([...site.menu, ...site.publicRoutes])
      .filter(
        ({ type, page: id, path }) =>
          type === 'menu' && id && !path.includes('/:') && path.startsWith(prefix),
      )
      .map(({ path }) => path);
    let sinceLoad = ROUTES_A_LOAD;
    for (where of routes.length > 0 || prefix === '' ? routes : [prefix]) {
      state.collections.clear();
      if (sinceLoad >= ROUTES_A_LOAD) {
        const texts = project.texts[site.defaultLanguage] ?? {};
        const brief: Brief = {
          site,
          pages: Object.fromEntries(pages),
          texts,
          fillsAll,
          seen: findings.pages,
        };
        await page.goto(preview.url + where);
        await page.evaluate(`startTour(JSON.parse(${JSON.stringify(JSON.stringify(brief))}))`);
        sinceLoad = 0;
      }
      const found = await page.evaluate<Findings>(`tourRoute(${JSON.stringify(where)})`);
      sinceLoad = found.failures.length > 0 ? ROUTES_A_LOAD : sinceLoad + 1;
      add(findings, found);
      onRoute?.(where, found);
    }
    return { compiled, findings };
  } finally {
    await context.close();
    await preview.stop();
  }
}

async function equip(
  page: Page,
  script: string,
  state: MockState,
  complain: (message: string) => void,
): Promise<void> {
  const sample: Host['sample'] = (name, schema, seed) =>
    Promise.resolve(sampleOf(schema, seed, name));
  await page.exposeFunction('sample', sample);
  await page.exposeFunction('revive', () => {
    for (const row of [...state.collections.values()].flatMap(({ rows }) => rows)) {
      if (row.status === 'deleted') row.status = 'listed';
    }
  });
  await page.addInitScript(script);
  page.on('dialog', (dialog) => void dialog.accept());
  page.on('pageerror', (error) => complain(error.message));
  page.on('console', (message) => {
    // A refused call is reported with its operation.
    const isOfCall = message.location().url.includes('/_rattan/api/');
    if (message.type() === 'error' && !isOfCall) complain(message.text().slice(0, 300));
  });
}

function add(all: Findings, more: Findings): void {
  all.pages.push(...more.pages);
  all.forms.push(...more.forms);
  all.requests.push(...more.requests);
  all.failures.push(...more.failures);
  all.pagedLists += more.pagedLists;
  all.checkedEdits += more.checkedEdits;
}
