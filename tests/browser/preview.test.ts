import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { compileProject } from '../../generators/compile/compileProject.ts';
import { loadContract } from '../../generators/contract/loadContract.ts';
import { packageRoot } from '../../generators/packageRoot.ts';
import { loadProject } from '../../generators/project/loadProject.ts';
import { scaffold } from '../../generators/scaffold/scaffold.ts';
import { listen } from '../../src/server/http/listen.ts';
import { API_PREFIX } from '../../src/server/preview/addresses.ts';
import { createMockApi } from '../../src/server/preview/createMockApi.ts';
import { startPreview } from '../../src/server/preview/startPreview.ts';
import { settled, visit } from '../support/browser/pages.ts';
import { setUpBrowser } from '../support/browser/setUpBrowser.ts';
import { clinic } from '../support/clinic.ts';
import { runCli } from '../support/server/runCli.ts';
import { writeFiles } from '../support/writeProject.ts';

const openWindow = setUpBrowser();
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

async function scaffoldClinic() {
  const dir = writeFiles(mkdtempSync(path.join(tmpdir(), 'rattan-clinic-')), {
    'clinic.yaml': clinic,
  });
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const project = path.join(dir, 'project');
  await scaffold(await loadContract(path.join(dir, 'clinic.yaml')), project);
  return { dir, project };
}

async function preview(dir: string) {
  const running = await startPreview({ dir, port: 0, log: () => undefined });
  onTestFinished(running.stop);
  return running.url;
}

test('a preview follows its files, shows their errors and keeps its records', async () => {
  const { project } = await scaffoldClinic();
  const url = await preview(project);
  const page = await openWindow();
  await visit(page, `${url}/pets/3`);
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByRole('dialog').getByLabel('Name').fill('Biscuit');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await visit(page, `${url}/pets`);

  const list = (call: string) => ({
    'schemas/pages/pets.yaml': {
      title: 'titles.pets',
      body: [{ list: { call, columns: { name: {} } } }],
    },
  });
  writeFiles(project, list('GET /pet'));
  await page.locator('#rattan-problems', { hasText: /pets\.yaml:\d+: .*"GET \/pet"/ }).waitFor();
  writeFiles(project, list('GET /pets'));
  await page.getByRole('cell', { name: 'Biscuit' }).waitFor();
  expect(await page.locator('#rattan-problems').count()).toBe(0);
  expect(await (await settled(page)).getByRole('columnheader').allInnerTexts()).toEqual(['Name']);
});

test('the platform’s own pages open on mocks, with no sign-in', async () => {
  const url = await preview(packageRoot);
  const page = await openWindow();
  for (const route of ['/dashboard', '/approvals', '/gallery/report']) {
    await visit(page, `${url}${route}?lang=en`);
    expect(new URL(page.url()).pathname).toBe(route);
  }
});

test.each(['/', '/some/where/'])(
  'a built site works at %s on a server of plain files',
  async (base) => {
    const { dir, project } = await scaffoldClinic();
    const root = path.join(dir, 'www');
    const built = await runCli(['build', project, '--out', path.join(root, base)]);
    expect(built.code, built.stderr).toBe(0);
    writeFiles(path.join(root, base), { 'config.json': JSON.stringify({ apiUrl: API_PREFIX }) });

    const compiled = compileProject(await loadProject(project));
    const api = createMockApi(() => compiled, console.error);
    const server = await listen('127.0.0.1', 0);
    onTestFinished(server.close);
    server.answerWith((request, response) => {
      const { pathname, search } = new URL(request.url!, server.url);
      const file = path.join(root, pathname.replace(/\/$/, '/index.html'));
      if (pathname.startsWith(API_PREFIX)) api(request, response);
      else if (!existsSync(file)) response.writeHead(404).end();
      else if (statSync(file).isDirectory())
        response.writeHead(301, { location: `${pathname}/${search}` }).end();
      else
        response
          .writeHead(200, { 'content-type': TYPES[path.extname(file)] ?? 'text/plain' })
          .end(readFileSync(file));
    });

    const site = server.url + base;
    const page = await openWindow();
    const shows = (text: string) =>
      page.locator('[data-page-state=ready]').getByText(text).first().waitFor();
    await visit(page, `${site}pets?lang=en`);
    const cell = page
      .locator('tbody tr')
      .nth(4)
      .getByText(/^[A-Z]{2}\d{6}$/);
    const chip = await cell.innerText();
    await cell.click();
    await page.waitForURL(`${site}#/pets/5`);

    await page.reload();
    await shows(chip);
    // A form needs its validator, which is a script of the site's own.
    await page.getByRole('button', { name: 'Edit' }).click();
    expect(await page.getByRole('dialog').getByLabel('Chip').inputValue()).toBe(chip);

    const other = await openWindow();
    await visit(other, `${site}#/pets/5?lang=en`);
    expect(other.url()).toBe(`${site}#/pets/5`);
    await other.goto(`${site}#/owners`);
    await other.getByRole('heading', { name: 'Owners' }).waitFor();
    await other.goBack();
    await other.locator('[data-page-state=ready]').getByText(chip).waitFor();
  },
);
