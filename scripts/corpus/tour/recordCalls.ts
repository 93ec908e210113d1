/** A call that the application made to its API. */
export interface Recorded {
  method: string;
  /** Below the API's URL. */
  path: string;
  query: string;
  headers: [string, string][];
  body: Blob;
  /** Both are set once it has been answered. A call that was given up has status 0. */
  status?: number;
  answer?: string;
}

export interface Calls {
  all: Recorded[];
  /** How many fetches of any kind are under way. */
  pending: number;
}

const API_PATH = /^\/_rattan\/api(\/.*)/;

export function recordCalls(): Calls {
  const calls: Calls = { all: [], pending: 0 };
  const send = window.fetch.bind(window);

  window.fetch = async (input, options) => {
    const request = new Request(input, options);
    const { pathname, search: query } = new URL(request.url);
    const path = API_PATH.exec(pathname)?.[1];
    if (pathname.endsWith('/_rattan/state')) return new Promise(() => undefined);
    let call: Recorded | undefined;
    calls.pending += 1;
    try {
      if (path === undefined) return await send(request);
      const body = await request.clone().blob();
      call = { method: request.method, path, query, headers: [...request.headers], body };
      calls.all.push(call);
      const response = await send(request);
      const bytes = await response.arrayBuffer();
      Object.assign(call, { answer: new TextDecoder().decode(bytes), status: response.status });
      return new Response(bytes.byteLength > 0 ? bytes : null, response);
    } finally {
      if (call) call.status ??= 0;
      calls.pending -= 1;
    }
  };
  return calls;
}
