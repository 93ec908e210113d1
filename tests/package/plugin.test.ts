import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/browser/launchBrowser.ts';
import { openHost } from '../support/package/openHost.ts';
import { attempt, run, serve } from '../support/package/run.ts';

const VITE = 'node_modules/.bin/vite';
const LOCAL = ['--host', '127.0.0.1', '--port', '0'];
const app = inject('installedApp');

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser?.close());

/** Edits a file of the project until the test ends. Gives a function that undoes it sooner. */
function edit(name: string, from: string, to: string) {
  const file = path.join(app, 'project', name);
  const original = readFileSync(file, 'utf8');
  const undo = () => writeFileSync(file, original);
  onTestFinished(undo);
  writeFileSync(file, original.replace(from, to));
  return undo;
}

test('the dev server reloads on a change, and shows the checker’s errors', async () => {
  const { url, stop } = await serve(app, VITE, ...LOCAL);
  onTestFinished(stop);
  const { page, errors, press } = await openHost(browser, `${url}office/pets`);
  await press('Add a pet');
  await page.getByRole('dialog').getByLabel('Stars').waitFor();
  // Under StrictMode and React's development build, which warns of more.
  await page.goto(url);
  await press('Show pages');
  await page.getByText('Hello, Kopi').waitFor();
  await page.goto(`${url}office/pets`);
  await page.getByText('Mochi').waitFor();
  expect(await page.locator('.rattan').count()).toBe(1);
  expect(errors).toEqual([]);

  edit('locales/en/texts.yaml', 'pets: Pets', 'pets: Animals');
  await page.getByRole('heading', { name: 'Animals' }).waitFor();

  const undo = edit('schemas/pages/pets.yaml', 'listPets', 'listPest');
  const overlay = page.locator('vite-error-overlay').getByText(/pets\.yaml:4: .*listPest/);
  await overlay.waitFor();
  await page.reload();
  await overlay.waitFor();

  undo();
  await overlay.waitFor({ state: 'detached' });
  await page.getByText('Mochi').waitFor();
});

test('a build fails on an error of the check', async () => {
  edit('rattan.yaml', 'widgets: [stars]', 'widgets: [star]');
  const { code, output } = await attempt(app, VITE, 'build', '--outDir', 'failed');
  expect(code).toBe(1);
  expect(output).toMatch(/pets\.yaml:\d+: Unknown widget "stars"/);
});

test('a build with a relative base works under any path', async () => {
  await run(app, VITE, 'build', '--base', './', '--outDir', 'relative');
  const preview = ['preview', '--base', '/any/where/', '--outDir', 'relative'];
  const { url, stop } = await serve(app, VITE, ...preview, ...LOCAL);
  onTestFinished(stop);
  const { page, errors, press } = await openHost(browser, url);
  await press('Show pages');
  await page.getByText('Mochi').waitFor();
  expect(errors).toEqual([]);
});
