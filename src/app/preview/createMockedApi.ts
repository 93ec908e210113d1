import type { components, operations, paths } from '../../contract/generated/api.ts';
import type { Operation } from '../../contract/page/operation.ts';
import { parseJson } from '../../contract/wire/losslessJson.ts';
import type { Api } from '../../renderer/data/createApi.ts';
import { CallError } from '../../renderer/data/CallError.ts';
import { encodeInput, type Input } from '../../renderer/data/encodeInput.ts';
import { readAnswer } from '../../renderer/data/readAnswer.ts';
import { createStore } from '../../renderer/runtime/createStore.ts';
import type { Runtime } from '../../renderer/runtime/Runtime.ts';

type MockRequest = components['schemas']['MockRequest'];
type MockAnswer = operations['mockCall']['responses'][200]['content']['application/json']['data'];

/** The only real call that a preview makes. */
const MOCK_CALL = {
  ...{ id: 'mockCall', method: 'POST', path: '/app/studioService/mockCall.do' },
  ...{ effect: 'read', parameters: [], body: 'json', answer: 'json' },
} as const satisfies Operation & { id: keyof operations; path: keyof paths };

const MOST_WRITES = 50;

/** An API whose every call is answered by the server's mocks. It remembers its writes for them. */
export function createMockedApi({ api, site, translator, toasts }: Runtime): Api {
  let earlier: MockRequest[] = [];

  const call: Api['call'] = async (operation, input, { signal, quiet } = {}) => {
    const request = toRequest(operation, input);
    const reply = await api.call(MOCK_CALL, { request, earlier }, { signal, quiet });
    if (operation.effect === 'write') earlier = [...earlier, request].slice(-MOST_WRITES);

    const { status, headers, content } = reply.data as MockAnswer;
    const bytes = Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
    const body =
      operation.answer === 'file' && status < 400
        ? new Blob([bytes], { type: headers['content-type'] })
        : parseJson(new TextDecoder().decode(bytes) || 'null');
    const received = { status, statusText: '', headers: new Headers(headers), body };
    try {
      const data = readAnswer(received, operation, site.profile.envelope, translator.t);
      return { data, headers: received.headers };
    } catch (error) {
      if (error instanceof CallError && !quiet) toasts.show('danger', error.message);
      throw error;
    }
  };
  return { call, activity: createStore({ read: 0, write: 0 }) };
}

/** A file that is chosen in a preview never leaves the browser. */
function toRequest(operation: Operation, input: Input): MockRequest {
  const { path, query, body } = encodeInput(operation, input, {});
  const filled = operation.path.replace(/\{([^}]+)\}/g, (_, name: string) =>
    encodeURIComponent(path[name] ?? ''),
  );
  return {
    method: operation.method === 'JSONP' ? 'GET' : operation.method,
    path: `${filled}?${query.toString()}`,
    body: typeof body === 'string' ? body : undefined,
  };
}
