import { userEvent } from '@testing-library/user-event';
import type { HttpHandler } from 'msw';
import { parse } from 'yaml';
import { createMocks } from '../../../generators/mocks/createMocks.ts';
import { compileFiles, dedent, type Files } from '../writeProject.ts';
import { drawPage, type DrawOptions } from './drawPage.tsx';
import { mockServer } from './mockServer.ts';

export interface Fixture extends DrawOptions {
  /** The page file. */
  page: string | object;
  /** The contract's `paths` and `components`, as YAML or as an object. */
  contract?: string | object;
  /** Merged into `rattan.yaml`. */
  settings?: object;
  dictionaries?: object;
  /** A text that is not given reads as the last word of its key: `fields.name` as "name". */
  texts?: Record<string, string>;
  /** Further files of the project, such as `schemas/forms/x.yaml` or its own `schemas/menu.yaml`. */
  files?: Files;
  /** These answer first. Any other call gets a sample from the contract. */
  handlers?: HttpHandler[];
}

export interface Sent {
  method: string;
  url: URL;
  headers: Headers;
  /** Parsed, if it is JSON. */
  body: unknown;
  text: string;
}

/** Compiles a small project for real, and draws its one page against msw. */
export async function renderPage(fixture: Fixture) {
  const compiled = await compileFixture(fixture);
  const requests: Sent[] = [];
  mockServer.use(...(fixture.handlers ?? []), ...createMocks(compiled));
  mockServer.events.on('request:start', async ({ request }) => {
    const { method, headers } = request;
    const sent: Sent = { method, url: new URL(request.url), headers, body: undefined, text: '' };
    requests.push(sent);
    if (/multipart/.test(headers.get('Content-Type') ?? '')) return;
    sent.text = await request.clone().text();
    if (/json/.test(headers.get('Content-Type') ?? '')) sent.body = JSON.parse(sent.text);
  });
  return {
    ...(await drawPage(compiled, 'page', fixture)),
    requests,
    user: userEvent.setup(),
    compiled,
  };
}

async function compileFixture(fixture: Fixture) {
  const { page, contract = {}, settings, dictionaries = {}, files } = fixture;
  const texts = { ...fixture.texts };
  const compile = () =>
    compileFiles({
      'rattan.yaml': { title: 'app', languages: ['en'], ...settings },
      'openapi/openapi.yaml': {
        openapi: '3.1.0',
        ...(typeof contract === 'string' ? parse(dedent(contract), { merge: true }) : contract),
      },
      'schemas/menu.yaml': {
        public: [{ path: '/login', page: 'blank' }],
        menu: [
          { path: '/page', page: 'page', title: 'app' },
          { path: '/other', page: 'blank' },
          { path: '/other/:id', page: 'blank' },
        ],
      },
      'schemas/dictionaries.yaml': dictionaries,
      'schemas/pages/page.yaml': page,
      'schemas/pages/blank.yaml': { title: 'app', params: { id: 'string', q: 'string' }, body: [] },
      'locales/en/texts.yaml': texts,
      ...files,
    });

  let result = await compile();
  const missing = result.problems.flatMap((one) => /Unknown text key "(.*?)"/.exec(one)?.[1] ?? []);
  for (const key of missing) texts[key] = key.split('.').at(-1)!;
  if (missing.length > 0) result = await compile();
  if (result.problems.length > 0) throw new Error(result.problems.join('\n'));
  return result.compiled;
}
