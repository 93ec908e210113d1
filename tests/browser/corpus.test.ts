import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { bundleTour } from '../../scripts/corpus/bundleTour.ts';
import { tryContract } from '../../scripts/corpus/tryContract.ts';
import { launchBrowser } from '../support/browser/launchBrowser.ts';
import { clinic } from '../support/clinic.ts';
import { writeFiles } from '../support/writeProject.ts';

const dir = writeFiles(mkdtempSync(path.join(tmpdir(), 'rattan-corpus-')), {
  'clinic.yaml': clinic,
});
const out = path.join(dir, 'project');
const [script, browser] = await Promise.all([bundleTour(), launchBrowser()]);
const run = () => tryContract(path.join(dir, 'clinic.yaml'), { script, browser, out });
afterAll(async () => {
  await browser.close();
  rmSync(dir, { recursive: true });
});

test('the corpus run passes a sound project, and finds what is wrong with a spoilt one', async () => {
  expect(await run()).toMatchObject({
    operations: 6,
    missed: new Map(),
    pagedLists: 2,
    checkedEdits: 2,
    failures: [],
  });

  const item = 'schemas/pages/pets/item.yaml';
  const form = {
    values: 'data',
    call: 'PUT /pets/{petId}',
    with: { petId: 'params.petId' },
    fields: { name: { from: 'data.chip' }, chip: {}, ownerId: {} },
  };
  const detail = {
    call: 'GET /pets/{petId}',
    with: { petId: 'params.petId' },
    actions: [{ label: 'ui.edit', dialog: { body: [{ form }] } }],
  };
  expect(readFileSync(path.join(out, item), 'utf8')).toContain('petId');
  writeFiles(out, {
    [item]: { title: 'titles.pet', params: { petId: 'string' }, body: [{ detail }] },
    'schemas/pages/owners.yaml': {
      title: 'titles.owners',
      body: [{ list: { call: 'GET /owner' } }],
    },
  });
  const { failures } = await run();
  expect(failures).toContainEqual({
    kind: 'edit',
    where: 'pets/item PUT /pets/{petId}',
    message: expect.stringContaining('.name was'),
  });
  expect(failures).toContainEqual(
    expect.objectContaining({ kind: 'check', message: expect.stringContaining('"GET /owner"') }),
  );
});
