import { Refusal } from '../../errors/Refusal.ts';
import type { Call } from '../../operations/Call.ts';
import type { Data, Input, Model } from '../../operations/Handler.ts';

/** Requests are handed to the mocks as objects. Nothing is ever sent to this name. */
const ORIGIN = 'http://preview.invalid';

/** What fresh mocks answer to a request, once they have heard the earlier ones. */
export async function askMocks(
  { publications, language }: Call,
  { request, earlier = [] }: Input<'mockCall'>,
): Promise<Data<'mockCall'>> {
  // Most servers never show a preview, so they need not load the mocks.
  const [{ getResponse }, { createMocks }] = await Promise.all([
    import('msw'),
    import('../../../../generators/mocks/createMocks.ts'),
  ]);
  const mocks = createMocks(publications.live.compiled, { baseUrl: '/' });

  function ask({ method, path, body }: Model<'MockRequest'>): Promise<Response | undefined> {
    const headers = { 'Accept-Language': language, 'Content-Type': 'application/json' };
    const init = { method, headers, body: method === 'GET' ? undefined : body };
    return getResponse(mocks, new Request(ORIGIN + path, init));
  }

  for (const write of earlier) await ask(write);
  const answer = await ask(request);
  if (!answer) throw Refusal.of('errors.unknownCall');
  return {
    status: answer.status,
    headers: Object.fromEntries(answer.headers),
    content: Buffer.from(await answer.arrayBuffer()).toString('base64'),
  };
}
