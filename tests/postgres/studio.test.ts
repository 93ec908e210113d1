import { afterAll, expect, test } from 'vitest';
import { packageRoot } from '../../generators/packageRoot.ts';
import { startServer } from '../../src/server/start/startServer.ts';
import { Api } from '../support/server/Api.ts';
import { startTestServer } from '../support/server/startTestServer.ts';
import {
  draft,
  fetchSite,
  labels,
  menuOf,
  NOTICES,
  publish,
  text,
} from '../support/server/studio.ts';

const { location, clock, newStaff } = await startTestServer();
const other = await startServer({
  ...{ project: packageRoot, database: location, host: '127.0.0.1', port: 0, demo: false },
  clock: () => clock.now,
  log: { level: 'silent', stream: process.stderr },
});
afterAll(other.stop);
const here = await newStaff();
const there = new Api(other.url, other.platform.project.contract, (await newStaff()).headers);

test('another server has a new page, item and dictionary at its next call', async () => {
  await publish(here, 'news', 'title: heading\nbody: [text: heading]');
  expect((await fetchSite(other.url)).pages).toHaveProperty('news');

  await here.get('saveMenuItem', { kind: 'page', page: 'news', path: '/news' });
  expect((await menuOf(there)).map(({ path }) => path)).toContain('/news');

  await here.get('saveDictionary', { name: 'way' });
  await here.get('saveDictionaryValue', { parent: 'way', value: 'post', labels: labels('Post') });
  expect((await there.get('getDictionary', { name: 'way' })).options).toMatchObject([
    { label: 'Post' },
  ]);
});

test('another server has the validator of a preview', async () => {
  const source = 'title: heading\nbody: [form: { fields: { name: { local: boolean } } }]';
  const { preview } = await here.get('checkPage', {
    id: 'a',
    source,
    texts: [text('heading', 'A')],
  });
  const { validator } = JSON.parse(preview!.page).body[0];
  expect((await fetch(`${other.url}/ui/${validator}`)).status).toBe(200);
});

test('a save and a publication that race on two servers never both succeed', async () => {
  for (let round = 0; round < 5; round += 1) {
    const at = await draft(here, 'raced', `${NOTICES}# ${round}`);
    const answers = await Promise.all([
      there.send('savePageDraft', { ...at, source: 'unread' }),
      here.send('publishPage', at),
    ]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  }
});

test('two changes that are each sound, but not together, never both succeed', async () => {
  const at = await publish(here, 'wanted', NOTICES);
  const answers = await Promise.all([
    here.send('resetPage', at),
    there.send('saveMenuItem', { kind: 'page', page: 'wanted', path: '/wanted' }),
  ]);
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
});
