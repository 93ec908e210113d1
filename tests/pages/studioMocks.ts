import { http, HttpResponse } from 'msw';
import type { CompiledProject } from '../../generators/compile/compileProject.ts';
import { askMocks } from '../../src/server/studio/editor/askMocks.ts';

/** The preview draws a compiled page and reads answers, for which a made-up text will not do. */
export function studioMocks(compiled: CompiledProject) {
  const answer = (data: unknown) => HttpResponse.json({ code: 1, message: '', data });
  const call = { publications: { live: { compiled } }, language: 'en' };
  const preview = { page: JSON.stringify(compiled.pages.get('home/notices')), texts: {} };
  return [
    http.post('*/checkPage.do', () =>
      answer({ problems: [], preview, document: '', revision: 0, changedBy: null }),
    ),
    http.post('*/mockCall.do', async ({ request }) =>
      answer(await askMocks(call as never, (await request.json()) as never)),
    ),
  ];
}
