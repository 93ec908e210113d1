import { request } from 'node:http';

export interface Exchanged {
  status: number;
  headers: Headers;
  text: string;
}

/** One HTTP request and its answer. `fetch` and its streams cost more than most calls do. */
export function exchange(
  url: string,
  method: string,
  headers: Record<string, string>,
  body?: string | Uint8Array,
): Promise<Exchanged> {
  return new Promise((resolve, reject) => {
    const sent = request(url, { method, headers }, (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (part) => (text += part));
      response.on('error', reject).on('end', () => {
        const lines = Object.entries(response.headersDistinct).flatMap(([name, values = []]) =>
          values.map((value): [string, string] => [name, value]),
        );
        resolve({ status: response.statusCode!, headers: new Headers(lines), text });
      });
    });
    sent.on('error', reject).end(body);
  });
}
