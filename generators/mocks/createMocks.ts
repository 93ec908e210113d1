import { http, type HttpHandler } from 'msw';
import type { CompiledProject } from '../compile/compileProject.ts';
import type { ContractOperation } from '../contract/Contract.ts';
import { createAnswerer, type Answerer } from './answers/createAnswerer.ts';
import { createMatcher, type Match } from './routes/createMatcher.ts';
import { MockState } from './store/MockState.ts';

export interface MockOptions {
  /** Where the API stands. Only its path counts. By default, the profile's `baseUrl`. */
  baseUrl?: string;
  /** The state of earlier mocks, to go on with their records. */
  state?: MockState;
  /** How many rows each collection starts with. */
  rows?: number;
  /** Another whole number from 1 gives other data. */
  seed?: number;
}

const UPLOADS = '/_uploads/';

/**
 * msw handlers that stand in for a project's API, with seeded records that can be listed, made,
 * changed and deleted. They work through msw's `getResponse` too, with no server set up.
 */
export function createMocks(compiled: CompiledProject, options: MockOptions = {}): HttpHandler[] {
  const {
    baseUrl = compiled.site.profile.baseUrl,
    state = new MockState(),
    rows = 57,
    seed = 1,
  } = options;
  const base = new URL(baseUrl, 'http://mocks').pathname.replace(/\/$/, '');
  const findOperation = createMatcher(compiled.project.contract.operations.values());
  const keep = (file: File): string => `${base}${UPLOADS}${state.uploads.push(file)}`;
  let answer: Answerer | undefined;

  function pathOf(request: Request): string {
    const { pathname } = new URL(request.url);
    return pathname.startsWith(`${base}/`) ? pathname.slice(base.length) : '';
  }
  const matchOf = (request: Request): Match<ContractOperation> | undefined =>
    findOperation(request.method, pathOf(request));
  const uploadOf = (request: Request): File | undefined =>
    pathOf(request).startsWith(UPLOADS)
      ? state.uploads[Number(pathOf(request).slice(UPLOADS.length)) - 1]
      : undefined;

  // One handler finds the operation, as msw would try hundreds of them one after another.
  return [
    http.get(
      ({ request }) => uploadOf(request) !== undefined,
      ({ request }) =>
        new Response(uploadOf(request), { headers: { 'content-disposition': 'attachment' } }),
    ),
    http.all(
      ({ request }) => matchOf(request) !== undefined,
      ({ request }) => {
        const match = matchOf(request);
        answer ??= createAnswerer(compiled, { state, rows, seed }, keep);
        return match && answer(request.clone(), match);
      },
    ),
  ];
}
