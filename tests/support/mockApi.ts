import { getResponse } from 'msw';
import { parse } from 'yaml';
import { createMocks, type MockOptions } from '../../generators/mocks/createMocks.ts';
import { compileFiles, dedent, type Files } from './writeProject.ts';

export const json = (schema: object, status = 200) => ({
  [status]: { description: '', content: { 'application/json': { schema } } },
});
export const body = (schema: object, type = 'application/json') => ({
  content: { [type]: { schema } },
});
export const query = (names: Record<string, string>) =>
  Object.entries(names).map(([name, type]) => ({ name, in: 'query', schema: { type } }));
export const object = (properties: object, more = {}) => ({ type: 'object', properties, ...more });
export const listOf = (items: object) => ({ type: 'array', items });

interface Fixture extends MockOptions {
  paths: object;
  profile?: object;
  /** The body of a page, as YAML. */
  page?: string;
  files?: Files;
}

/** The files of a project with one page. */
export function projectFiles({ paths, profile = {}, page = '[]', files }: Fixture): Files {
  return {
    'rattan.yaml': { title: 'app', languages: ['en'], profile },
    'openapi/openapi.yaml': { openapi: '3.1.0', paths },
    'schemas/menu.yaml': { menu: [{ path: '/page', page: 'page' }] },
    'schemas/pages/page.yaml': { title: 'app', body: parse(dedent(page)) },
    'locales/en/texts.yaml': { app: 'App', fields: { id: 'ID', name: 'Name' } },
    ...files,
  };
}

/** Calls a project's mocks in this process. An object is sent as JSON. */
export function callerOf(...[compiled, options]: Parameters<typeof createMocks>) {
  const handlers = createMocks(compiled, options);
  return async (line: string, content?: unknown) => {
    const [method, address] = line.split(' ');
    const isRaw = content instanceof FormData || content instanceof URLSearchParams;
    const request = new Request(new URL(address!, 'http://api'), {
      method,
      body: isRaw ? content : typeof content === 'string' ? content : JSON.stringify(content),
      headers: isRaw ? {} : { 'content-type': 'application/json' },
    });
    const response = (await getResponse(handlers, request))!;
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      data: isJson ? JSON.parse(text) : text,
    };
  };
}

export async function mockApi(fixture: Fixture) {
  const { compiled, problems } = await compileFiles(projectFiles(fixture));
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return callerOf(compiled, fixture);
}
