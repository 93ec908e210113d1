import { readFileSync } from 'node:fs';
import { http, HttpResponse } from 'msw';
import { parse } from 'yaml';
import { readProfile } from '../../../generators/compile/readProfile.ts';
import { isRecord } from '../../../src/contract/json.ts';
import type { Operation } from '../../../src/contract/page/operation.ts';
import type { Site } from '../../../src/contract/page/site.ts';
import { createTranslator, type Texts } from '../../../src/contract/text/createTranslator.ts';
import { createRuntime } from '../../../src/renderer/runtime/createRuntime.ts';
import { mockServer } from './mockServer.ts';

const read = (file: string) => parse(readFileSync(file, 'utf8'));

export const platformProfile = readProfile(read('rattan.yaml').profile);

const flatten = (tree: unknown, key: string[] = []): Texts =>
  isRecord(tree)
    ? Object.assign({}, ...Object.entries(tree).map(([name, one]) => flatten(one, [...key, name])))
    : { [key.join('.')]: String(tree) };

export const operation = (more: Partial<Operation> = {}): Operation => ({
  ...{ id: 'thing', method: 'POST', path: '/thing', effect: 'write' },
  ...{ parameters: [], answer: 'json' },
  ...more,
});

export const success = (data: unknown = null) => HttpResponse.json({ code: 1, message: '', data });

/** A runtime with no page, under the platform's profile. `answer` stands in for its server. */
export function connect(answer: () => Response | Promise<Response>, more: Partial<Site> = {}) {
  const requests: Request[] = [];
  mockServer.use(
    http.all('*', ({ request }) => {
      requests.push(request.clone());
      return answer();
    }),
  );
  const site: Site = {
    ...{ title: 'app', version: '1', languages: ['en'], defaultLanguage: 'en', home: '/' },
    ...{ operations: {}, publicRoutes: [], menu: [], texts: {}, pages: {}, trustedOrigins: [] },
    profile: platformProfile,
    ...more,
  };
  const translator = createTranslator({ en: flatten(read('locales/en/engine/core.json')) }, 'en');
  const runtime = createRuntime({ site, translator, assetBase: 'http://localhost:3000/ui/' });
  const toasted = () => runtime.toasts.get().map(({ tone, message }) => `${tone}: ${message}`);
  return { ...runtime, requests, toasted };
}
