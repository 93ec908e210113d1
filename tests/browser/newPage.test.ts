import { appendFileSync, cpSync } from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { packageRoot } from '../../generators/packageRoot.ts';
import { signIn } from '../support/browser/pages.ts';
import { setUpBrowser } from '../support/browser/setUpBrowser.ts';
import { choose } from '../support/browser/shell.ts';
import { scratchFolder } from '../support/scaffold/scaffoldOf.ts';
import { startCli } from '../support/server/startCli.ts';
import { writeFiles } from '../support/writeProject.ts';

const openWindow = setUpBrowser();

it('shows a new screen for one page file and one menu line, with no build and no restart', async () => {
  const project = scratchFolder();
  for (const part of ['rattan.yaml', 'openapi', 'schemas', 'locales']) {
    cpSync(path.join(packageRoot, part), path.join(project, part), { recursive: true });
  }
  const server = await startCli({ built: true, args: ['--demo', '--watch', '--project', project] });
  onTestFinished(() => server.close());

  writeFiles(project, {
    'schemas/pages/limits.yaml': `
      title: pages.withdrawal.limits
      body:
        - stats: { call: getWithdrawalTerms, items: { dailyCap: {} } }
    `,
  });
  appendFileSync(path.join(project, 'schemas/menu.yaml'), '  - { path: /limits, page: limits }\n');
  const site = async () => (await fetch(`${server.url}/ui/site.json`)).text();
  await expect.poll(site, { timeout: 60_000 }).toContain('"/limits"');

  const page = await openWindow({ baseURL: server.url });
  await signIn(page, 'M100001');
  expect(await (await choose(page, 'Your limits')).innerText()).toMatch(/Daily limit\s+20,000\.00/);
});
